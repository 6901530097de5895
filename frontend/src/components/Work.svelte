<script lang="ts">
  import type { Snippet } from 'svelte';
  import { timeLeft } from '../lib/format';
  import { describeStep, fraction } from '../lib/progress';
  import type { Progress } from '../types';
  import Meter from './Meter.svelte';

  interface Props {
    label: string;
    progress?: Progress;
    /** Said in place of the step. */
    text?: string;
    /** The buttons that control the work. */
    children?: Snippet;
  }

  const { label, progress, text, children }: Props = $props();
</script>

{#if progress || !text}<Meter {label} value={fraction(progress)} />{/if}
<span class="step one-line">{text ?? (progress ? describeStep(progress) : label)}</span>
{#if progress?.seconds_left}<span class="time">{timeLeft(progress.seconds_left)}</span>{/if}
{#if children}<span class="buttons">{@render children()}</span>{/if}

<style>
  /* It takes up the slack, so that the buttons stay put while the words change. */
  .step {
    flex: 1;
  }

  .time {
    flex: none;
    font-variant-numeric: tabular-nums;
  }

  .buttons {
    display: flex;
    margin-right: -7px;
  }
</style>
