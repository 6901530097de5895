<script lang="ts">
  import { size } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import Aside from './Aside.svelte';

  const { catalogue, models } = getApp();
  const reader = $derived(models.offered.find(({ role }) => role === 'reader'));
  const task = $derived(reader && catalogue.downloads.get(reader.id));
</script>

{#if reader && !models.readerPutOff}
  <Aside label="The reader model">
    {#if task}<TaskStatus {task} doing="Downloading the reader model" />{/if}
    {#if !task?.running}
      <p class="soft small">
        <span class="one-line">Answers are better with the reader model.</span>
        <button
          class="button quiet"
          title="{reader.name}, under {reader.licence}"
          onclick={() => catalogue.download(reader)}
        >
          Download {size(reader.download_bytes)}
        </button>
        <button class="button quiet" onclick={() => (models.readerPutOff = true)}>Not now</button>
      </p>
    {/if}
  </Aside>
{/if}
