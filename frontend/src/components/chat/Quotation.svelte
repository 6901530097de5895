<script lang="ts">
  import { quotedPieces } from '../../lib/marks';
  import { getApp } from '../../state/app.svelte';
  import type { Line, Passage } from '../../types';
  import Icon from '../Icon.svelte';
  import { isShown, stayInView } from './showing';

  interface Props {
    passage: Passage;
    /** A citation bears an answer out. A pick is only the likeliest place for one. */
    kind: 'citation' | 'pick' | 'passage';
    /** Its marks are shown, where the passage holds them. */
    quote?: Line;
    /** Said under the words. */
    source?: string;
    /** As it follows the sentences that it supports; 0 for none. */
    number?: number;
  }

  const { passage, kind, quote, source, number = 0 }: Props = $props();
  const { reader } = getApp();
</script>

<button
  class={kind}
  aria-current={isShown(passage, reader)}
  onclick={(event) => stayInView(event, reader.openPassage(passage))}
>
  <span class="quote">
    {#each quotedPieces(passage, quote) as { start, text, mark } (start)}
      {#if mark}<mark>{text}</mark>{:else}{text}{/if}
    {/each}
  </span>
  {#if source}
    <span class="source small">
      {#if number > 0}<b>{number}</b>{/if}
      {#if kind === 'pick'}<span class="what soft">
          <Icon name="quote" size={14} /> Likeliest passage ·
        </span>{/if}
      <span class="one-line">{source}</span>
      <Icon name="right" size={14} />
    </span>
  {/if}
</button>

<style>
  button {
    display: grid;
    gap: 5px;
    width: 100%;
    padding: var(--quote-padding, 10px 14px);
    border-left: 3px solid var(--line);
    border-radius: 0 var(--radius) var(--radius) 0;
    color: var(--soft);
    scroll-margin-block: 20px;
    text-align: left;
  }

  .citation {
    border-color: var(--accent);
  }

  .pick {
    border-color: var(--edge);
  }

  /* Alike in size, as a citation takes a pick's place. */
  .citation,
  .pick {
    background: var(--raised);
    color: var(--ink);
  }

  button:hover,
  button[aria-current='true'] {
    background: var(--tint);
  }

  .quote {
    font: 0.9rem/1.55 var(--serif);
  }

  :is(.citation, .pick) .quote {
    font-size: var(--quote-size, 0.97rem);
    font-style: italic;
  }

  .passage .quote {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--quote-lines, 4);
    line-clamp: var(--quote-lines, 4);
    overflow: hidden;
  }

  .source {
    display: flex;
    align-items: center;
    min-width: 0;
    color: var(--accent);
  }

  .what {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    margin-right: 4px;
  }

  b {
    margin-right: 8px;
  }
</style>
