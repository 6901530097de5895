<script lang="ts">
  import { count, number } from '../../lib/format';
  import { describeTallies, percent } from '../../lib/stats';
  import type { Stats } from '../../types';
  import Disclosure from '../Disclosure.svelte';
  import ChapterChart from './ChapterChart.svelte';
  import ChapterFigures from './ChapterFigures.svelte';

  const { stats }: { stats: Stats } = $props();
  const figures = $derived([
    ['Words', number(stats.words)],
    ['Reading time', stats.reading_time],
    ['Average sentence', `${stats.sentence_length.toFixed(1)} words`],
    ['Longest sentence', count(stats.longest_sentence, 'word')],
    ['Dialogue', percent(stats.dialogue)],
  ]);
  const repeats = $derived([
    ['Most repeated words', describeTallies(stats.repeated_words)],
    ['Most repeated phrases', describeTallies(stats.repeated_phrases)],
  ]);
</script>

{#snippet terms(pairs: string[][])}
  {#each pairs as [name, value] (name)}
    <div>
      <dt class="soft small">{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
{/snippet}

<div class="stats">
  <dl class="totals">{@render terms(figures)}</dl>
  {#if stats.chapters.length > 1}<ChapterChart chapters={stats.chapters} />{/if}
  <dl>{@render terms(repeats)}</dl>
  {#if stats.chapters.length > 1}
    <Disclosure summary="Every chapter, as a table">
      <ChapterFigures chapters={stats.chapters} />
    </Disclosure>
  {/if}
</div>

<style>
  .stats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  dl {
    display: grid;
    gap: 8px 28px;
  }

  dd {
    font: 0.9rem/1.5 var(--serif);
  }

  .totals {
    display: flex;
    flex-wrap: wrap;
  }

  .totals dd {
    font-size: 1.05rem;
  }
</style>
