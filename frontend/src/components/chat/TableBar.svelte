<script lang="ts">
  import { number, stories, timeLeft } from '../../lib/format';
  import { describeStep } from '../../lib/progress';
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import Icon from '../Icon.svelte';
  import Meter from '../Meter.svelte';

  const { turn }: { turn: Turn } = $props();
  const { chat, exports, jobs } = getApp();
  const paused = $derived(jobs.isPaused(turn));
  const { rows, draft, estimate } = $derived(turn);
  const answered = $derived(rows.filter((row) => row.answer ?? row.error).length);
  const found = $derived(rows.filter((row) => row.answer ?? row.passage).length);
  const secondsLeft = $derived.by(() => {
    if (!estimate || estimate.answered === estimate.stories) return 0;
    return (estimate.seconds * (rows.length - answered)) / (estimate.stories - estimate.answered);
  });

  const state = $derived.by(() => {
    if (paused) return `Paused after ${number(answered)} of ${stories(rows.length)}`;
    if (draft.progress?.step === 'load' && turn.running) return describeStep(draft.progress);
    // Every passage is found before the first answer is written.
    if (turn.running && answered === 0 && found < rows.length && !draft.progress)
      return `Finding passages, ${number(found)} of ${stories(rows.length)}`;
    const done = `Answered ${number(answered)} of ${stories(rows.length)}`;
    return turn.answer?.answer.replace(/\.$/, '') ?? done;
  });
</script>

<div class="bar">
  {#if turn.running}<Meter label="Stories answered" value={answered / rows.length} {paused} />{/if}
  <p>
    {state}
    {#if secondsLeft > 0 && !paused}<span class="soft">· {timeLeft(secondsLeft)}</span>{/if}
  </p>
  <div>
    {#if paused}
      <button class="button primary" onclick={() => jobs.toggle(jobs.of(turn))}>Resume</button>
    {/if}
    {#if turn.running}
      <button class="button" onclick={() => turn.stop()}>
        <Icon name="stop" size={14} /> Stop the table
      </button>
    {:else if turn.unfinished}
      <button
        class="button primary"
        disabled={!!chat.running}
        onclick={() => chat.conversation.tabulate(turn)}
      >
        Resume
      </button>
    {/if}
    <button class="button" onclick={() => exports.table(turn)}>
      <Icon name="export" size={14} /> Export CSV
    </button>
  </div>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .bar {
    flex-wrap: wrap;
    column-gap: 10px;
  }

  p {
    flex: 1 1 14rem;
    font-variant-numeric: tabular-nums;
  }

  button {
    min-height: 30px;
  }
</style>
