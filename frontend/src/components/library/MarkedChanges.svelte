<script lang="ts">
  import { count } from '../../lib/format';
  import type { Change } from '../../types';
  import MarkedRun from './MarkedRun.svelte';

  const { changes }: { changes: Change[] } = $props();
  /** A name that is changed throughout a novel makes thousands. */
  const step = 40;
  let shown = $state(step);
  const place = ({ chapter, skipped }: Change) =>
    [skipped > 0 && `${count(skipped, 'word')} unchanged`, chapter].filter(Boolean).join(' · ');
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div tabindex="0" role="group" aria-label="The text, with its changes marked">
  {#each changes.slice(0, shown) as change (change)}
    {#if place(change)}<p class="place soft small">{place(change)}</p>{/if}
    <p class="text">
      {#each change.runs as run (run)}<MarkedRun {...run} />{/each}
    </p>
  {:else}
    <p class="soft">The words are the same.</p>
  {/each}
  {#if changes.length > shown}
    <button type="button" class="button" onclick={() => (shown += 5 * step)}>
      Show more of the {count(changes.length, 'change')}
    </button>
  {/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 10px;
    padding: 12px 16px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    overflow-y: auto;
  }

  .place:not(:first-child) {
    padding-top: 8px;
    border-top: 1px dashed var(--edge);
  }

  .text {
    font: 0.95rem/1.6 var(--serif);
    white-space: pre-line;
  }
</style>
