<script lang="ts">
  import { onMount } from 'svelte';

  /** Puts its key among the lasting ones once it has been mounted for a while, until it goes. */
  const { key, among }: { key: string; among: Set<string> } = $props();
  const lastingMs = 1500;

  onMount(() => {
    const mine = key;
    const timer = setTimeout(() => among.add(mine), lastingMs);
    return () => {
      clearTimeout(timer);
      among.delete(mine);
    };
  });
</script>
