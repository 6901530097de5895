<script lang="ts">
  import { untrack } from 'svelte';
  import { nameOrCount } from '../../lib/format';
  import { shared } from '../../lib/listing';
  import { excess, longestLabel } from '../../lib/typed';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Checklist from '../Checklist.svelte';
  import Dialog from '../Dialog.svelte';
  import NameField from '../NameField.svelte';

  const { stories, onclose }: { stories: Story[]; onclose: () => void } = $props();
  const { library } = getApp();
  const before = untrack(() => shared(stories.map(({ labels }) => labels)));
  let chosen = $state(before.all);
  let mixed = $state(before.some);
  let fresh = $state('');

  const options = $derived(
    library.labels
      .map(({ name }) => ({ value: name, text: name }))
      .sort((a, b) => a.text.localeCompare(b.text)),
  );
  const add = $derived(
    [...chosen, fresh.trim()].filter((name) => name && !before.all.includes(name)),
  );
  const remove = $derived(
    [...before.all, ...before.some].filter(
      (name) => ![...chosen, ...mixed, fresh.trim()].includes(name),
    ),
  );
</script>

<Dialog
  heading="Labels of {nameOrCount(stories)}"
  lead="Labels are your own. You can filter, ask and export by them."
  action="Save"
  ready={add.length + remove.length > 0 && excess(fresh, longestLabel) === 0}
  onconfirm={() =>
    library.label(
      stories.map(({ id }) => id),
      add,
      remove,
    )}
  {onclose}
  --dialog-width="29rem"
  --list-height="28vh"
>
  <NameField
    label="New label"
    placeholder="Such as shortlist, or pass"
    longest={longestLabel}
    bind:value={fresh}
  />
  {#if options.length > 0}
    <Checklist
      legend="Labels in use"
      find="Find a label"
      {options}
      columns={2}
      bind:chosen
      bind:mixed
    />
  {/if}
</Dialog>
