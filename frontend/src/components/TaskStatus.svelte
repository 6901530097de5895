<script lang="ts">
  import { describeStep, fraction } from '../lib/progress';
  import { getApp } from '../state/app.svelte';
  import type { Task } from '../state/task.svelte';
  import Meter from './Meter.svelte';
  import Notice from './Notice.svelte';

  /** `doing` names the work until it has reported a step. */
  const { task, doing }: { task: Task; doing: string } = $props();
  const { jobs } = getApp();
  const progress = $derived(jobs.of(task)?.progress);
</script>

{#if task.running}
  <div class="soft small">
    <Meter label={doing} value={fraction(progress)} --width="8rem" />
    <span class="one-line">{progress ? describeStep(progress) : doing}</span>
    <button type="button" class="button quiet" onclick={() => task.stop()}>Cancel</button>
  </div>
{:else if task.problem}
  <Notice message={task.problem.message} />
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    font-variant-numeric: tabular-nums;
  }

  button {
    margin-left: auto;
  }
</style>
