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
  const { catalogue } = getApp();
  const task = $derived(catalogue.downloads.get(model.id));
  const begun = $derived(catalogue.isUnfinished(model));
  const [action, note] = $derived.by(() => {
    const total = size(model.download_bytes);
    if (task?.running) return ['Pause', task.progress ? describeStep(task.progress) : 'Starting'];
    if (task?.problem) return ['Try again', `Stopped at ${size(model.partial_bytes)} of ${total}`];
    if (begun) return ['Resume', `Paused at ${size(model.partial_bytes)} of ${total}`];
    return ['Download', `${total} to download. Licence: ${model.licence}.`];
  });
  const part = $derived(
    task?.running
      ? fraction(task.progress)
      : Math.min(model.partial_bytes / model.download_bytes, 1),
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
      <Meter label={model.name} value={part} --width="8rem" />
      <button class="button quiet" onclick={cancel}>Cancel</button>
    {/if}
    <!-- One button for every stage, so that it keeps the keyboard's focus. -->
    <button
      class={['button', 'main', { primary: !begun }]}
      onclick={() => (task?.running ? catalogue.pause(model) : onstart())}
    >
      {action}
    </button>
  </Row>
  {#if task?.problem}<Notice message={task.problem.message} />{/if}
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
