<script lang="ts">
  import { number } from '../../lib/format';
  import Action from '../Action.svelte';

  interface Props {
    /** What is stepped through. */
    noun: string;
    series: { hits: unknown[]; index: number; step: (by: 1 | -1) => void };
    /** Said when there is nothing to step through. */
    otherwise?: string;
  }

  const { noun, series, otherwise = '' }: Props = $props();
  const ready = $derived(series.hits.length > 0);
  const tally = $derived(
    ready ? `${number(series.index + 1)} of ${number(series.hits.length)}` : otherwise,
  );
</script>

<span class="soft small" aria-live="polite">{tally}</span>
<Action
  icon="up"
  label="Previous {noun}"
  keys="Shift+Enter"
  words="never"
  repeats
  disabled={!ready}
  onclick={() => series.step(-1)}
/>
<Action
  icon="down"
  label="Next {noun}"
  keys="Enter"
  words="never"
  repeats
  disabled={!ready}
  onclick={() => series.step(1)}
/>

<style>
  span {
    padding-inline: 10px 4px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
