<script lang="ts">
  import { stories } from '../../lib/format';
  import { describeStep } from '../../lib/progress';
  import { getApp } from '../../state/app.svelte';
  import type { Progress } from '../../types';
  import Work from '../Work.svelte';

  const { progress }: { progress?: Progress } = $props();
  const { indexing } = getApp();
  const { queue } = $derived(indexing);
  // A pause does not stop files from being read.
  const importing = $derived(progress?.step === 'import');
  const paused = $derived(queue.paused && indexing.waiting && !importing);
  const text = $derived.by(() => {
    if (paused || !progress) return `Indexing is paused, with ${stories(queue.stories)} to go`;
    const many = progress.step === 'index' && queue.stories > 1;
    return many ? `Indexing, ${stories(queue.stories)} to go` : describeStep(progress);
  });
  const action = $derived(paused ? 'Resume' : 'Pause');
</script>

<Work label="Indexing" progress={paused ? undefined : progress} {text}>
  {#if indexing.waiting && !importing}
    <button
      class="button quiet"
      aria-label="{action} indexing"
      onclick={() => (paused ? indexing.resume() : indexing.pause())}
    >
      {action}
    </button>
  {/if}
  {#if indexing.waiting}
    <button
      class="button quiet"
      aria-label="Cancel indexing"
      title="The stories stay, and can be found by their words"
      onclick={() => indexing.cancel()}
    >
      Cancel
    </button>
  {/if}
</Work>
