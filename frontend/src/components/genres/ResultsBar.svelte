<script lang="ts">
  import { count } from '../../lib/format';
  import { describeVerdicts } from '../../lib/genres';
  import { getApp } from '../../state/app.svelte';
  import Icon from '../Icon.svelte';
  import Meter from '../Meter.svelte';

  const { verdicts } = getApp();
  const { results, addable } = $derived(verdicts);
  const summary = $derived(describeVerdicts(results.map(({ verdict }) => verdict)));
</script>

<div class="bar">
  {#if verdicts.running}
    <Meter label="Finding genres" />
    <p class="soft one-line">Finding genres{verdicts.done ? `, ${verdicts.done} so far` : ''}</p>
    <button class="button" title="Stop (Esc)" onclick={() => verdicts.stop()}>
      <Icon name="stop" /> Stop
    </button>
  {/if}
  <p class={['one-line', { unseen: verdicts.running }]} aria-live="polite">
    {#if !verdicts.running}
      {verdicts.stopped ? 'Stopped after ' : ''}{count(results.length, 'result')}
      {#if results.length > 1}<span class="soft small" title={summary}>{summary}</span>{/if}
    {/if}
  </p>
  {#if !verdicts.running}
    <button class="button quiet" onclick={() => verdicts.clear()}>Clear</button>
    {#if results.length > 1}
      <button
        class="button"
        disabled={addable.every(({ adding }) => adding)}
        onclick={() => verdicts.shelve(addable)}
      >
        <Icon name="plus" /> Add all to library
      </button>
    {/if}
  {/if}
</div>

<style>
  .bar {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    align-items: center;
    gap: 10px;
    height: 50px;
    margin: -8px -4px 0;
    padding-inline: 4px;
    background: var(--paper);
  }

  .bar::after {
    content: '';
    position: absolute;
    inset: auto 4px 0;
    border-bottom: 1px solid var(--line);
  }

  p {
    flex: 1;
    font-variant-numeric: tabular-nums;
  }

  span {
    margin-left: 8px;
  }
</style>
