<script lang="ts">
  const { fate, text }: { fate: string; text: string } = $props();
  /** In characters. A run may be a whole novel, so it is read a stretch at a time. */
  let length = $state(1500);
  const cut = $derived(text.indexOf(' ', length));
  const element = $derived(fate === 'added' ? 'ins' : fate === 'removed' ? 'del' : 'span');
</script>

<!-- prettier-ignore -->
<svelte:element this={element} class={fate}>{cut < 0 ? text : text.slice(0, cut)}</svelte:element
>{#if cut >= 0}<button type="button" class="button quiet" onclick={() => (length *= 5)}>
    … read on
  </button>{/if}

<style>
  .added {
    background: rgb(63 155 79 / 24%);
    text-decoration: underline rgb(63 155 79);
    text-underline-offset: 3px;
  }

  .removed {
    background: var(--tint);
    color: var(--accent);
  }

  button {
    font-family: var(--sans);
  }
</style>
