<script lang="ts">
  import { size } from '../../lib/format';
  import { describeStep, fraction } from '../../lib/progress';
  import { getApp } from '../../state/app.svelte';
  import type { Model } from '../../types';
  import Dialog from '../Dialog.svelte';
  import Meter from '../Meter.svelte';
  import Notice from '../Notice.svelte';
  import Row from './Row.svelte';

  const { model, onstart }: { model: Model; onstart: () => unknown } = $props();
  const { catalogue, jobs, models } = getApp();
  const task = $derived(catalogue.downloads.get(model.id));
  const problem = $derived(catalogue.problemWith(model));
  const job = $derived(jobs.of(task));
  const paused = $derived(jobs.isPaused(task));
  const moving = $derived(task?.running && !paused);
  const begun = $derived(catalogue.isUnfinished(model));
  const [action, note] = $derived.by(() => {
    const total = size(model.download_bytes);
    const at = `at ${size(model.partial_bytes)} of ${total}`;
    if (moving) return ['Pause', job?.progress ? describeStep(job.progress) : 'Starting'];
    if (paused) return ['Resume', `Paused ${at}`];
    if (begun) return [problem ? 'Try again' : 'Resume', `Stopped ${at}`];
    // The others are offered under a heading that says what they are for.
    const purpose = models.offered.some(({ id }) => id === model.id) ? `${model.purpose}. ` : '';
    return ['Download', `${purpose}${total} to download. Licence: ${model.licence}.`];
  });
  const part = $derived(
    moving ? fraction(job?.progress) : Math.min(model.partial_bytes / model.download_bytes, 1),
  );
  let confirming = $state(false);

  function cancel() {
    if (!model.installed && (task?.running || model.partial_bytes > 0)) confirming = true;
    else void catalogue.cancel(model);
  }
</script>

<div role="group" aria-label="Download of {model.name}">
  <Row name={model.name} {note}>
    {#if begun}
      <Meter label={model.name} value={part} paused={!moving} --width="8rem" />
      <button class="button quiet" onclick={cancel}>Cancel</button>
    {/if}
    <!-- One button for every stage, so that it keeps the keyboard's focus. -->
    <button
      class={['button', 'main', { primary: !begun }]}
      aria-disabled={task?.running && !job}
      onclick={() => (task?.running ? jobs.toggle(job) : onstart())}
    >
      {action}
    </button>
  </Row>
  {#if problem}<Notice message={problem.message} />{/if}
</div>

{#if confirming}
  <Dialog
    heading="Give up {model.name}?"
    lead="What has been downloaded so far is deleted. Pause keeps it."
    action="Delete it"
    refusal="Keep it"
    onconfirm={() => catalogue.cancel(model)}
    onclose={() => (confirming = false)}
  />
{/if}

<style>
  div {
    font-variant-numeric: tabular-nums;
  }

  .main {
    min-width: 6rem;
  }
</style>
