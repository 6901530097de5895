<script lang="ts">
  import { count } from '../../lib/format';
  import { describeStep, fraction } from '../../lib/progress';
  import { getApp } from '../../state/app.svelte';
  import type { Job } from '../../state/teacher.svelte';
  import Dialog from '../Dialog.svelte';
  import Meter from '../Meter.svelte';

  const { teacher } = getApp();
  const { running, progress, waiting } = $derived(teacher);
  /** The lesson that was running when Cancel was pressed, so that the next is never hit. */
  let doomed = $state.raw<Job>();
  const part = $derived(fraction(progress));
  const text = $derived(
    [
      running?.doing,
      progress &&
        describeStep(progress) + (part === undefined ? '' : `, ${Math.floor(part * 100)}%`),
      waiting.length > 0 && `${count(waiting.length, 'lesson')} waiting`,
    ]
      .filter(Boolean)
      .join(' · '),
  );

  /** Only tuning takes long enough to be a loss. */
  function cancel() {
    if (running?.lesson.tune) doomed = running;
    else running?.stop.abort();
  }
</script>

<Meter label="Teaching the classifier" value={part} />
<span class="one-line">{text}</span>
<button class="button quiet" onclick={cancel}>Cancel</button>

{#if doomed && doomed === running}
  <Dialog
    heading="Stop the training?"
    lead="It would have to begin again. The classifier and any proposal stay as they are."
    action="Stop"
    refusal="Go on"
    onconfirm={() => doomed?.stop.abort()}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
  span {
    font-variant-numeric: tabular-nums;
  }

  /* At the far end it stays put while the words change. */
  button {
    margin-left: auto;
  }
</style>
