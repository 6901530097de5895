<script lang="ts">
  import { describeAdditions, describeFailure, describeNotes } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Addition } from '../../types';
  import Report from '../Report.svelte';

  const { additions }: { additions: Addition[] } = $props();
  const app = getApp();
  const failed = $derived(additions.filter(({ status }) => status === 'failed'));
  // The Library lists the failures that are kept.
  const kept = $derived(
    new Set(app.view === 'library' ? app.imports.failures.map(({ path }) => path) : []),
  );
  const failures = $derived(failed.filter(({ path }) => !kept.has(path)).slice(0, 100));
  const notes = $derived(describeNotes(additions).slice(0, 100));
</script>

<Report
  message={describeAdditions(additions)}
  failed={failed.length > 0}
  lasting={notes.length > 0}
  ondismiss={() => app.imports.dismiss()}
>
  {#if failures.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <ul tabindex="0" aria-label="Files that could not be added">
      {#each failures as failure (failure)}
        <li title={failure.path}>{describeFailure(failure)}</li>
      {/each}
    </ul>
  {/if}
  {#if notes.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <ul class="soft small" tabindex="0" aria-label="Notes on the chapters">
      {#each notes as note, i (i)}<li>{note}</li>{/each}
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
