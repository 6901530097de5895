<script lang="ts">
  import { linePieces } from '../../lib/marks';
  import { getApp } from '../../state/app.svelte';
  import type { Line } from '../../types';

  const { lines, tabindex }: { lines: Line[]; tabindex: number } = $props();
  const { reader } = getApp();
</script>

{#each lines as line, i (i)}
  <button {tabindex} onclick={() => reader.openPassage(line)}>
    <span class="words">
      {#each linePieces(line) as { text, mark }, j (j)}{#if mark}<mark>
            {text}
          </mark>{:else}{text}{/if}{/each}
    </span>
    {#if line.heading}<span class="heading small one-line">{line.heading}</span>{/if}
  </button>
{/each}

<style>
  button {
    display: block;
    width: calc(100% - 40px);
    margin: 0 0 4px 34px;
    padding: 3px 10px;
    border-left: 2px solid var(--edge);
    border-radius: 0 6px 6px 0;
    color: var(--soft);
    font: 0.88rem/1.55 var(--serif);
    text-align: left;
  }

  button:last-of-type {
    margin-bottom: 10px;
  }

  button:hover {
    border-color: var(--accent);
    background: var(--tint);
    color: var(--ink);
  }

  .heading {
    display: block;
    font-family: var(--sans);
  }

  .words {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
