<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Icon from '../Icon.svelte';

  /** A story's pitch and the user's note, under its row. */
  const { story, tabindex }: { story: Story; tabindex: number } = $props();
  const { browser, guides } = getApp();
  const pitch = $derived(guides.pitches[story.id]);
</script>

<div>
  {#if pitch}
    <p class="pitch">{pitch}</p>
  {:else}
    <p class="soft small">
      {guides.jobOf(story.id) ? 'Its guide is on the way.' : 'No pitch until its guide is made.'}
    </p>
  {/if}
  <button
    class={{ 'soft small': !story.note }}
    title="Your note on {story.title}"
    {tabindex}
    onclick={() => browser.edit('note', [story])}
  >
    <span class="sign"><Icon name="rename" size={13} /></span>
    <span class="note">{story.note ?? 'Add a note'}</span>
  </button>
</div>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 2px;
    margin-top: -3px;
    padding: 0 8px 8px 34px;
    overflow-wrap: anywhere;
  }

  .pitch {
    font: 0.92rem/1.55 var(--serif);
  }

  button {
    display: flex;
    gap: 6px;
    padding-block: 3px;
    text-align: left;
  }

  button:hover {
    color: var(--accent);
  }

  .sign {
    display: flex;
    align-items: center;
    height: 1.5em;
  }

  .note {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    overflow: hidden;
    white-space: pre-line;
  }
</style>
