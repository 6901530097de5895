<script lang="ts">
  import { count, stories } from '../../lib/format';
  import { describeStep } from '../../lib/progress';
  import { getApp } from '../../state/app.svelte';
  import type { Progress } from '../../types';
  import Dialog from '../Dialog.svelte';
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
  let confirming = $state(false);

  // Finish indexing takes up stored stories again, but not files that were never read.
  function cancel() {
    if (queue.files > 0) confirming = true;
    else void indexing.cancel();
  }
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
      onclick={cancel}
    >
      Cancel
    </button>
  {/if}
</Work>
{#if confirming}
  <Dialog
    heading="Cancel, with {count(queue.files, 'file')} unread?"
    lead="Those that are not in a watched folder will have to be added again."
    action="Leave them unread"
    refusal="Go on"
    onconfirm={() => indexing.cancel()}
    onclose={() => (confirming = false)}
  />
{/if}
