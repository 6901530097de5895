<script lang="ts">
  import { size } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Settings } from '../../types';
  import Disclosure from '../Disclosure.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import Advice from './Advice.svelte';
  import NumberRow from './NumberRow.svelte';
  import Row from './Row.svelte';
  import Section from './Section.svelte';
  import TraceForm from './TraceForm.svelte';

  const { settings }: { settings: Settings } = $props();
  const { models, trial } = getApp();
</script>

<Section heading="Speed">
  <div>
    <NumberRow
      {settings}
      key="read_ahead_mb"
      name="Read ahead"
      note="The model reads the open story while you do, so answers start sooner. It rests on battery."
      loss="Whatever has been read ahead and no longer fits is deleted, and would have to be read again."
      usual={[0, 500, 2000, 10000, 50000]}
      describe={(mb: number) => (mb ? `Up to ${size(mb * 1e6)} of disk` : 'Off')}
    />
    <Row name="Benchmark" note="Times this computer for up to a minute, and recommends a model.">
      <button
        class="button"
        disabled={trial.task.running || !models.ready}
        onclick={() => trial.run()}
      >
        Run the benchmark
      </button>
    </Row>
    <TaskStatus task={trial.task} doing="Timing the model" />
    {#if trial.advice}<Advice advice={trial.advice} />{/if}
    <Disclosure summary="Send traces" open={settings.otlp_endpoint !== ''}>
      <TraceForm {settings} />
    </Disclosure>
  </div>
</Section>
