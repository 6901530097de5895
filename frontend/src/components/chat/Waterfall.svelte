<script lang="ts">
  import { duration } from '../../lib/format';
  import { waterfall } from '../../lib/trace';
  import type { Stage } from '../../types';

  /** `total` is the whole answer's milliseconds. */
  const { stages, total }: { stages: Stage[]; total: number } = $props();
  const percent = (ms: number) => `${Math.min((100 * ms) / total, 100)}%`;
</script>

<dl class="small" aria-label="Stages">
  {#each waterfall(stages) as step, i (i)}
    <dt class="soft">{step.name}</dt>
    <dd class="track" aria-hidden="true">
      <span style:left={percent(step.start)} style:width={percent(step.duration)}></span>
    </dd>
    <dd class="time">{duration(step.duration)}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(3rem, 1fr) auto;
    align-items: center;
    gap: 3px 12px;
  }

  .track {
    position: relative;
    height: 8px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--sunken);
  }

  span {
    position: absolute;
    inset-block: 0;
    min-width: 2px;
    background: var(--accent);
  }

  .time {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
