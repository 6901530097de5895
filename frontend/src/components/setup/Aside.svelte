<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A quiet word about the models, above the question's field. */
  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div class="column" role="group" aria-label={label}>{@render children()}</div>

<style>
  /* Above the fade that the composer lays over what precedes it. */
  div {
    z-index: 1;
    padding-bottom: 4px;
  }

  div > :global(p) {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  div > :global(p > button:first-of-type) {
    margin-left: auto;
    color: var(--accent);
  }
</style>
