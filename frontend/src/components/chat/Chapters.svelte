<script lang="ts">
  import { placeOf } from '../../lib/answer';
  import { number } from '../../lib/format';
  import { soFar } from '../../lib/stats';
  import { getApp } from '../../state/app.svelte';
  import type { ListedChapter } from '../../types';
  import Folded from './Folded.svelte';
  import { isShown, stayInView } from './showing';

  const { chapters }: { chapters: ListedChapter[] } = $props();
  const { reader } = getApp();
  // A chat that the first release saved has no counts.
  const measured = $derived(chapters.some(({ words }) => words));
</script>

<Folded items={chapters} first={15}>
  {#snippet children(shown: ListedChapter[])}
    <table class="figures" aria-label="Listed chapters">
      <thead class="soft small">
        <tr>
          <th scope="col">Chapter</th>
          {#if measured}<th scope="col">Words</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each shown as chapter (placeOf(chapter))}
          <tr>
            <th scope="row">
              <button
                aria-current={isShown(chapter, reader)}
                onclick={(event) => stayInView(event, reader.openChapter(chapter))}
              >
                <span class="number soft small">{chapter.chapter}</span>
                {chapter.text}
              </button>
            </th>
            {#if measured}<td>{number(chapter.words ?? 0)}{soFar(chapter)}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</Folded>

<style>
  button {
    display: flex;
    align-items: baseline;
    gap: 12px;
    width: 100%;
    padding-right: 8px;
    border-radius: 6px;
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
