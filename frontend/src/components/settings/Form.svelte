<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The label of the button that submits it. */
    action: string;
    ready?: boolean;
    /** What came of it, shown beside the button. */
    outcome?: string;
    onsubmit: () => unknown;
    children: Snippet;
  }

  const { action, ready = true, outcome, onsubmit, children }: Props = $props();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onsubmit();
  }
</script>

<form onsubmit={submit}>
  {@render children()}
  <div>
    <button class="button primary" disabled={!ready}>{action}</button>
    <span class="soft" aria-live="polite">{outcome}</span>
  </div>
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 16px 18px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--raised);
  }

  div {
    display: flex;
    align-items: center;
    gap: 14px;
  }
</style>
