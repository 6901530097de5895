<script lang="ts">
  import { describeAdditions, describeFailure } from '../lib/format';
  import type { Addition } from '../types';
  import Report from './Report.svelte';

  const { additions, ondismiss }: { additions: Addition[]; ondismiss: () => void } = $props();
  const failures = $derived(additions.filter(({ status }) => status === 'failed'));
</script>

<Report message={describeAdditions(additions)} failed={failures.length > 0} {ondismiss}>
  {#if failures.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <ul tabindex="0" aria-label="Files that could not be added">
      {#each failures as failure (failure)}
        <li title={failure.path}>{describeFailure(failure)}</li>
      {/each}
    </ul>
  {/if}
</Report>

<style>
  ul {
    display: grid;
    gap: 6px;
    max-height: 22vh;
    margin: 2px 0 6px 28px;
    overflow-y: auto;
  }
</style>
