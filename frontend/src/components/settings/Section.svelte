<script lang="ts">
  import type { Snippet } from 'svelte';

  const { heading, lead, children }: { heading: string; lead?: string; children: Snippet } =
    $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <div>
    <h2 {id}>{heading}</h2>
    {#if lead}<p class="soft">{lead}</p>{/if}
  </div>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 12px;
    overflow-wrap: anywhere;
  }

  h2 {
    margin-bottom: 2px;
  }
</style>
