<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import Icon from '../Icon.svelte';

  const app = getApp();
  let over = $state.raw<EventTarget | null>(null);

  // WebKitGTK shows the page a list of URIs and no "Files". Wails then lets the
  // drop through, and the web view would navigate to the file with no way back.
  function claim(event: DragEvent) {
    const types = event.dataTransfer?.types ?? [];
    if (!types.includes('Files') && !types.includes('text/uri-list')) return;
    event.preventDefault();
    over = event.type === 'drop' ? null : event.target;
  }

  // The next element is entered before the last one is left.
  function ondragleave({ target }: DragEvent) {
    if (target === over) over = null;
  }
</script>

<svelte:window
  ondragenter={claim}
  ondragover={claim}
  ondrop={claim}
  {ondragleave}
  onpointermove={() => (over = null)}
/>

{#if over && app.isOpen}
  <div class="overlay">
    <div>
      {#if app.view === 'genres'}
        <Icon name="genres" size={40} />
        Drop to find the genres
        <p class="soft">Nothing is stored, or added to your library.</p>
      {:else}
        <Icon name="drop" size={40} />
        Drop to add to your shelf
      {/if}
    </div>
  </div>
{/if}

<style>
  .overlay {
    position: fixed;
    inset: 0;
    z-index: 2; /* over the sticky bars */
    padding: 16px;
    background: var(--paper);
    opacity: 0.96;
    /* A drop on an element that has just been removed would never reach claim. */
    pointer-events: none;
  }

  .overlay div {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 12px;
    height: 100%;
    border: 2px dashed var(--accent);
    border-radius: 16px;
    color: var(--accent);
    font: 1.5rem var(--serif);
  }

  p {
    font: 0.95rem var(--sans);
  }
</style>
