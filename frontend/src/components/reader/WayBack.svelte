<script lang="ts">
  import { getApp } from '../../state/app.svelte';

  const { left }: { left: number } = $props();
  const { reader } = getApp();
</script>

<div role="group" aria-label="Your reading place" class="small">
  {#if left > 0}
    <button class="button quiet" onclick={() => reader.readFrom(left)}>Back to my place</button>
  {/if}
  <button class="button quiet" onclick={() => reader.readFrom(reader.top)}>
    Read on from here
  </button>
</div>

<style>
  div {
    position: absolute;
    bottom: 10px;
    left: 50%;
    display: flex;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    box-shadow: var(--shadow);
    translate: -50%;
  }

  .button.quiet {
    padding-inline: 10px;
    color: var(--accent);
  }
</style>
