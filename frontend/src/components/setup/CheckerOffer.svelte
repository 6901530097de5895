<script lang="ts">
  import { size } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Model } from '../../types';
  import TaskStatus from '../TaskStatus.svelte';

  /** Stands where a story's guide would be, and begins the guide once the model has come. */
  const { checker, id }: { checker: Model; id: string } = $props();
  const { catalogue, guides, models } = getApp();
  const task = $derived(catalogue.downloads.get(checker.id));

  // The story is passed in, as the user may be on another page by the end.
  async function download(story: string) {
    if (await catalogue.download(checker)) await guides.make([story]);
  }
</script>

<div role="group" aria-label="The checker model" class="small">
  {#if task}<TaskStatus {task} doing="Downloading the checker model" />{/if}
  {#if models.isSettingUp(checker)}
    <p class="soft">The guide waits for the checker model, which is being downloaded.</p>
  {:else if !task?.running}
    <p class="soft">
      <span>A guide needs the checker model, which checks each sentence against the story.</span>
      <button
        class="button quiet"
        title="{checker.name}, under {checker.licence}"
        onclick={() => download(id)}
      >
        Download {size(checker.download_bytes)}
      </button>
    </p>
  {/if}
</div>

<style>
  div {
    padding: 3px 5px 3px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }

  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  .button.quiet {
    flex: none;
    color: var(--accent);
  }
</style>
