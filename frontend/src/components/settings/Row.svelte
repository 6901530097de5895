<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `children` are the controls that change it. */
  const { name, note, children }: { name: string; note?: string; children?: Snippet } = $props();
</script>

<div class="row">
  <div class="about">
    <div>{name}</div>
    {#if note}<div class="soft small">{note}</div>{/if}
  </div>
  {@render children?.()}
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 12px;
    min-height: 48px;
    padding-block: 7px;
    border-top: 1px solid var(--line);
  }

  .about {
    flex: 1 1 11rem;
  }
</style>
