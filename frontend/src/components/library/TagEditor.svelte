<script lang="ts">
  import { untrack } from 'svelte';
  import { capitalise, nameOrCount } from '../../lib/format';
  import { shared } from '../../lib/listing';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Checklist from '../Checklist.svelte';
  import Dialog from '../Dialog.svelte';
  import Icon from '../Icon.svelte';

  const { stories, onclose }: { stories: Story[]; onclose: () => void } = $props();
  const app = getApp();
  const ids = $derived(stories.map(({ id }) => id));
  const isSet = ({ genre_source }: Story) => genre_source === 'person' || genre_source === 'file';
  const predicted = $derived(shared(stories.map((one) => (isSet(one) ? [] : one.genres))).all);

  // A prediction starts unticked, so that correcting it takes one click.
  let chosen = $state(
    untrack(() => shared(stories.map((one) => (isSet(one) ? one.genres : []))).all),
  );

  const options = $derived.by(() => {
    const known = app.teacher.teaching?.current.genres ?? [];
    const names = new Set([...known, ...app.library.genres].map(({ name }) => name));
    return [...names]
      .sort((a, b) => a.localeCompare(b))
      .map((name) => ({
        value: name,
        text: capitalise(name),
        note: predicted.includes(name) ? 'predicted' : undefined,
      }));
  });
</script>

<Dialog
  heading="Genres of {nameOrCount(stories)}"
  lead="The classifier learns from your choice, and never overwrites it."
  action="Save"
  ready={chosen.length > 0}
  onconfirm={() => app.correct(ids, chosen)}
  {onclose}
  --dialog-width="29rem"
>
  <Checklist legend="One or several" find="Find a genre" {options} columns={2} bind:chosen />
  {#snippet aside(close: () => void)}
    {#if stories.some(({ genre_source }) => genre_source === 'person')}
      <button
        type="button"
        class="button quiet"
        onclick={() => {
          void app.correct(ids, []);
          close();
        }}
      >
        <Icon name="undo" /> Use the {stories.some(({ row_id }) => row_id)
          ? 'original'
          : 'predicted'} genre
      </button>
    {/if}
  {/snippet}
</Dialog>
