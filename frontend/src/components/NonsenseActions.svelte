<!-- The ways on from a chat model that failed its test question. -->
<script lang="ts">
  import { getApp } from '../state/app.svelte';

  const { onretry }: { onretry: () => unknown } = $props();
  const app = getApp();

  async function goOn() {
    if (await app.preferences.change({ model_check: 'off' })) onretry();
  }
</script>

{#if app.view !== 'settings'}
  <button class="button" onclick={() => (app.view = 'settings')}>Choose another model</button>
{/if}
<button class="button quiet" onclick={goOn}>Turn the test off and go on</button>
