<script lang="ts">
  import { size } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import TaskStatus from '../TaskStatus.svelte';

  const { catalogue, models } = getApp();
  const reader = $derived(models.missingReader);
  const task = $derived(reader && catalogue.downloads.get(reader.id));
</script>

{#if reader && !models.readerPutOff}
  <div class="offer column" role="group" aria-label="The reader model">
    {#if task}<TaskStatus {task} doing="Downloading the reader model" />{/if}
    {#if !task?.running}
      <p class="soft small">
        <span class="one-line">Answers are better with the reader model.</span>
        <button
          class="button quiet accept"
          title="{reader.name}, under {reader.licence}"
          onclick={() => catalogue.download(reader)}
        >
          Download {size(reader.download_bytes)}
        </button>
        <button class="button quiet" onclick={() => (models.readerPutOff = true)}>Not now</button>
      </p>
    {/if}
  </div>
{/if}

<style>
  /* Above the fade that the composer lays over what precedes it. */
  .offer {
    z-index: 1;
    padding-bottom: 4px;
  }

  p {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .accept {
    margin-left: auto;
    color: var(--accent);
  }
</style>
