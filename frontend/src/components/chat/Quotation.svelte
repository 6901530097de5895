<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Passage } from '../../types';
  import Icon from '../Icon.svelte';
  import { isShown, stayInView } from './showing';

  interface Props {
    passage: Passage;
    kind: 'citation' | 'passage';
    /** Said under the words. */
    source?: string;
    /** As it follows the sentences that it supports; 0 for none. */
    number?: number;
  }

  const { passage, kind, source, number = 0 }: Props = $props();
  const { reader } = getApp();
</script>

<button
  class={kind}
  aria-current={isShown(passage, reader)}
  onclick={(event) => stayInView(event, reader.openPassage(passage))}
>
  <span class="quote">{passage.text}</span>
  {#if source}
    <span class="source small">
      {#if number > 0}<b>{number}</b>{/if}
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

  .citation .quote {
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

  b {
    margin-right: 8px;
  }
</style>
