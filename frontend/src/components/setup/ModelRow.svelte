<script lang="ts">
  import { size } from '../../lib/format';
  import { describeStep, fraction } from '../../lib/progress';
  import type { Model, Progress } from '../../types';
  import Icon from '../Icon.svelte';
  import Meter from '../Meter.svelte';

  interface Props {
    model: Model;
    progress?: Progress;
    paused: boolean;
    recommendedFor?: string;
  }

  const { model, progress, paused, recommendedFor }: Props = $props();
</script>

<li>
  <div class="about">
    <div>
      {model.name}
      {#if recommendedFor && !progress}
        <span class="soft small">· recommended for your {recommendedFor}</span>
      {/if}
    </div>
    <div class="soft small">{model.purpose} · {model.licence}</div>
  </div>
  <div class="state soft small">
    {#if progress}
      {paused ? 'Paused' : describeStep(progress)}
      <Meter label={model.name} value={fraction(progress)} {paused} --width="14rem" />
    {:else if model.installed}
      <span class="installed"><Icon name="check" /> Installed</span>
    {:else}
      {size(model.download_bytes)}
    {/if}
  </div>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 16px;
    padding-block: clamp(3px, 5vh - 27px, 6px); /* the first run fits the smallest window */
    border-top: 1px solid var(--line);
  }

  .about {
    display: flex;
    flex: 1 1 12rem;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 10px;
  }

  .about > :has(span) {
    flex-basis: 100%;
  }

  .state {
    display: grid;
    gap: 4px;
    font-variant-numeric: tabular-nums;
  }

  .installed {
    display: flex;
    align-items: center;
    gap: 4px;
  }
</style>
