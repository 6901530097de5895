<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Problem } from '../../types';

  const { problem }: { problem: Problem } = $props();
  const app = getApp();
</script>

<main class="column">
  <h1>Your shelf could not be opened</h1>
  <!-- Put in afresh, so that the same message after another try is announced again. -->
  {#key problem}<p role="alert">{problem.message}</p>{/key}
  <button class="button primary" disabled={app.reopening} onclick={() => app.reopen()}>
    Try again
  </button>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 16px;
    height: 100%;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
