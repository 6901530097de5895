<script lang="ts">
  import { placeOf } from '../../lib/answer';
  import { getApp } from '../../state/app.svelte';
  import type { Passage } from '../../types';
  import Folded from './Folded.svelte';
  import { isShown, stayInView } from './showing';

  const { chapters }: { chapters: Passage[] } = $props();
  const { reader } = getApp();
</script>

<Folded items={chapters} first={15}>
  {#snippet children(shown)}
    <ul aria-label="Listed chapters">
      {#each shown as chapter (placeOf(chapter))}
        <li>
          <button
            aria-current={isShown(chapter, reader)}
            onclick={(event) => stayInView(event, reader.openChapter(chapter))}
          >
            <span class="number soft small">{chapter.chapter}</span>
            {chapter.text}
          </button>
        </li>
      {/each}
    </ul>
  {/snippet}
</Folded>

<style>
  button {
    display: flex;
    align-items: baseline;
    gap: 12px;
    width: 100%;
    padding: 3px 8px 3px 0;
    border-radius: 6px;
    font: 0.97rem/1.45 var(--serif);
    scroll-margin-block: 20px;
    text-align: left;
  }

  button:hover,
  button[aria-current='true'] {
    background: var(--tint);
    color: var(--accent);
  }

  .number {
    flex: none;
    width: 3ch;
    font-family: var(--sans);
    text-align: right;
  }
</style>
