<script lang="ts">
  import Icon from './Icon.svelte';

  let dragging = $state(false);

  function ondragenter({ dataTransfer }: DragEvent) {
    dragging = dataTransfer?.types.includes('Files') ?? false;
  }

  // The web view would navigate to a dropped link, and has no way back.
  function refuseLinks(event: DragEvent) {
    if (event.dataTransfer?.types.includes('text/uri-list')) event.preventDefault();
  }

  function ondrop(event: DragEvent) {
    refuseLinks(event);
    dragging = false;
  }
</script>

<svelte:window {ondragenter} ondragover={refuseLinks} {ondrop} />

{#if dragging}
  <div
    class="overlay"
    role="presentation"
    ondragleave={() => (dragging = false)}
    onpointermove={() => (dragging = false)}
  >
    <div>
      <Icon name="drop" size={40} />
      Drop to add to your shelf
    </div>
  </div>
{/if}

<style>
  .overlay {
    position: fixed;
    inset: 0;
    padding: 16px;
    background: var(--paper);
    opacity: 0.96;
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
    pointer-events: none;
  }
</style>
