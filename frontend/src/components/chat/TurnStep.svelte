<script lang="ts">
  import { timeLeft } from '../../lib/format';
  import { describeStep, fraction } from '../../lib/progress';
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import Icon from '../Icon.svelte';
  import Meter from '../Meter.svelte';

  const { turn }: { turn: Turn } = $props();
  const app = getApp();
  const { passages, progress } = $derived(turn.draft);
  const looking = $derived(turn.question.look_harder && !turn.quote);
  // An answer that is to be checked shows no words meanwhile.
  const writing = $derived(progress?.step === 'read' && fraction(progress) === 1);
  const step = $derived.by(() => {
    if (progress && progress.step !== 'read') return describeStep(progress);
    if (looking) return 'Looking harder';
    if (writing) return 'Writing the answer';
    if (!passages) return 'Searching';
    if (!progress && app.jobs.find('load')) return 'Waiting for the model';
    return turn.route === 'summary' ? 'Reading the key passages' : 'Reading the passages';
  });
</script>

<div class="soft">
  <Meter label={step} value={writing ? undefined : fraction(progress)} />
  {step}{progress?.seconds_left ? `, ${timeLeft(progress.seconds_left)}` : ''}
</div>
{#if looking}
  <button class="button" onclick={() => turn.stop()}>
    <Icon name="stop" size={14} /> Stop looking
  </button>
{/if}

<style>
  /* As tall as the first line of the answer that takes its place. */
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: calc(1.1rem * 1.6);
  }

  /* Where Look harder was. */
  button {
    align-self: start;
    min-height: 30px;
    border-radius: 15px;
  }
</style>
