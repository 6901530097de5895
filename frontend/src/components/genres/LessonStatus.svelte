<script lang="ts">
  import { count } from '../../lib/format';
  import { describeStep, fraction } from '../../lib/progress';
  import { getApp } from '../../state/app.svelte';
  import Meter from '../Meter.svelte';

  const { teacher } = getApp();
  const { running, progress, waiting } = $derived(teacher);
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
</script>

<Meter label="Teaching the classifier" value={part} />
<span class="one-line">{text}</span>
<button class="button quiet" onclick={() => teacher.cancel()}>Cancel</button>

<style>
  span {
    font-variant-numeric: tabular-nums;
  }

  /* At the far end it stays put while the words change. */
  button {
    margin-left: auto;
  }
</style>
