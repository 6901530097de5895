<script lang="ts">
  import { untrack } from 'svelte';
  import { count, nameOrCount, number } from '../../lib/format';
  import { longestNote } from '../../lib/typed';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Dialog from '../Dialog.svelte';

  const { stories, onclose }: { stories: Story[]; onclose: () => void } = $props();
  const { library } = getApp();
  const story = untrack(() => stories[0]);
  const id = $props.id();
  let note = $state(story?.note ?? '');
  const over = $derived(Array.from(note.trim()).length - longestNote);
</script>

<Dialog
  heading="Your note on {nameOrCount(stories)}"
  lead="It is kept with the story, and goes into the exported table."
  action="Save"
  ready={over <= 0}
  onconfirm={() => story && library.note(story.id, note)}
  {onclose}
  --dialog-width="32rem"
>
  <div>
    <textarea
      class="field"
      rows="6"
      aria-label="Note"
      aria-invalid={over > 0}
      aria-describedby={id}
      bind:value={note}></textarea>
    <p {id} class="small" aria-live="polite">
      {#if over > 0}That is {count(over, 'character')} too long; the most is {number(
          longestNote,
        )}.{/if}
    </p>
  </div>
</Dialog>

<style>
  textarea {
    display: block;
    padding-block: 8px;
    resize: none;
  }

  p {
    color: var(--accent);
  }
</style>
