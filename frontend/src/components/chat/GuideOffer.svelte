<script lang="ts">
  import { getApp } from '../../state/app.svelte';

  /** Under a summary that the story's guide would tell better. Its page shows how the making goes. */
  const { id }: { id: string } = $props();
  const app = getApp();
  const { guides, models } = app;
  let asked = $state(false);

  async function act() {
    // The page also offers a model that the guide lacks.
    if (asked || guides.jobOf(id) || !models.canGuide) app.openHome(id);
    else asked = (await guides.make([id])) !== undefined;
  }
</script>

<div>
  <button class="button" onclick={act}>
    {asked || guides.jobOf(id) ? 'Open the guide' : 'Make the guide'}
  </button>
  <span class="soft small">
    It tells the story from notes on all of it, taken in the background.
  </span>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
  }

  button {
    min-height: 30px;
    border-radius: 15px;
    color: var(--accent);
  }
</style>
