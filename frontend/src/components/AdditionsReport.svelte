<script lang="ts">
  import { describeAdditions, describeFailure } from '../lib/format';
  import type { Addition } from '../types';
  import Icon from './Icon.svelte';

  const { additions, ondismiss }: { additions: Addition[]; ondismiss: () => void } = $props();
  const failures = $derived(additions.filter(({ status }) => status === 'failed'));

  // Good news goes by itself; failures stay until they are dismissed.
  $effect(() => {
    if (failures.length > 0) return;
    const timer = setTimeout(ondismiss, 6000);
    return () => clearTimeout(timer);
  });
</script>

<div class={['report', { failed: failures.length > 0 }]}>
  <div class="summary">
    <span class="sign"><Icon name={failures.length > 0 ? 'alert' : 'check'} size={18} /></span>
    <p>{describeAdditions(additions)}</p>
    <button class="button quiet" aria-label="Dismiss" onclick={ondismiss}>
      <Icon name="close" />
    </button>
  </div>
  {#if failures.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <ul tabindex="0" aria-label="Files that could not be added">
      {#each failures as failure (failure)}
        <li title={failure.path}>{describeFailure(failure)}</li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .report {
    margin-top: 8px;
    padding: 6px 8px 6px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    overflow-wrap: anywhere;
  }

  .failed {
    border-color: transparent;
    background: var(--tint);
  }

  .summary {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .sign {
    display: flex;
    color: var(--accent);
  }

  p {
    flex: 1;
  }

  ul {
    display: grid;
    gap: 6px;
    max-height: 22vh;
    margin: 2px 0 6px 28px;
    overflow-y: auto;
  }
</style>
