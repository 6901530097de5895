<script lang="ts">
  import { claimPieces, placeOf } from '../../lib/answer';
  import { inQuotes } from '../../lib/quotation';
  import { getApp } from '../../state/app.svelte';
  import type { Claim, Passage } from '../../types';
  import { isShown, stayInView } from './showing';

  const { claim, numbering }: { claim: Claim; numbering: Passage[] } = $props();
  const { reader } = getApp();
  const { support } = $derived(claim);
  const number = $derived(support && numbering.map(placeOf).indexOf(placeOf(support)) + 1);
  const gap = $derived(claim.text.slice(claim.text.trimEnd().length));

  function open(event: Event) {
    event.preventDefault();
    if (support) void stayInView(event, reader.openPassage(support));
  }
</script>

{#snippet words()}
  {#each claimPieces(claim) as { start, text, mark } (start)}
    {#if mark}<s title="The passages do not have these words">{text}</s>{:else}{text}{/if}
  {/each}
{/snippet}

<!-- A button cannot break across lines, and a drag on a real link selects no words. -->
{#if support}
  <span
    role="link"
    tabindex="0"
    title={inQuotes(support.text)}
    aria-current={isShown(support, reader)}
    data-number={number || undefined}
    onclick={(event) => getSelection()?.isCollapsed !== false && open(event)}
    onkeydown={(event) => event.key === 'Enter' && open(event)}
  >
    {@render words()}
  </span>
{:else}
  <u title="Nothing in the passages bears this out">{@render words()}</u>
{/if}{gap}

<style>
  span {
    border-radius: 3px;
    -webkit-box-decoration-break: clone;
    box-decoration-break: clone;
    cursor: pointer;
    outline-offset: 0;
    scroll-margin-block: 20px;
  }

  span:hover,
  span[aria-current='true'] {
    background: var(--tint);
  }

  span[data-number]::after {
    content: attr(data-number);
    padding-inline: 2px 1px;
    color: var(--accent);
    font: 600 0.66rem/0 var(--sans);
    vertical-align: 0.75em;
  }

  u {
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-decoration-color: var(--accent);
    text-decoration-thickness: 2px;
    text-underline-offset: 4px;
  }

  s {
    text-decoration-color: var(--accent);
  }
</style>
