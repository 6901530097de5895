<script lang="ts">
  import { untrack } from 'svelte';
  import { capitalise } from '../lib/genres';
  import { getApp } from '../state/app.svelte';
  import type { Story } from '../types';
  import Checklist from './Checklist.svelte';
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';

  const { story, onclose }: { story: Story; onclose: () => void } = $props();
  const app = getApp();
  const yours = $derived(story.genre_source === 'person');

  // A prediction starts unticked, so that correcting it takes one click.
  let chosen = $state(untrack(() => (yours ? story.genres : [])));

  const options = $derived.by(() => {
    const known = app.teacher.teaching?.current.genres ?? [];
    const names = new Set([...known, ...app.library.genres].map(({ name }) => name));
    return [...names]
      .sort((a, b) => a.localeCompare(b))
      .map((name) => ({
        value: name,
        text: capitalise(name),
        note: !yours && story.genres.includes(name) ? 'predicted' : undefined,
      }));
  });
</script>

<Dialog
  heading="Genres of “{story.title}”"
  lead="The classifier learns from your choice, and never overwrites it."
  action="Save"
  ready={chosen.length > 0}
  onconfirm={() => app.correct(story.id, chosen)}
  {onclose}
  --dialog-width="29rem"
>
  <Checklist legend="One or several" find="Find a genre" {options} columns={2} bind:chosen />
  {#snippet aside(close: () => void)}
    {#if yours}
      <button
        type="button"
        class="button quiet"
        onclick={() => {
          void app.correct(story.id, []);
          close();
        }}
      >
        <Icon name="undo" /> Use the predicted genre
      </button>
    {/if}
  {/snippet}
</Dialog>
