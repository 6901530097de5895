<script lang="ts">
  import { count, describeStep, fileName, fraction } from '../lib/format';
  import { getApp } from '../state/app.svelte';
  import AdditionsReport from './AdditionsReport.svelte';
  import Icon from './Icon.svelte';
  import LessonStatus from './LessonStatus.svelte';
  import Meter from './Meter.svelte';
  import Notice from './Notice.svelte';
  import ProposalNews from './ProposalNews.svelte';
  import Report from './Report.svelte';
  import SettingsNews from './settings/SettingsNews.svelte';

  const app = getApp();
  const { catalogue, library, models, store, teacher } = app;
  const { error } = $derived(app.activity);
  // The Genres screen stops showing a download once it has the models that it needs.
  const cardHidden = $derived(
    app.view === 'settings' || (app.view === 'genres' && models.canClassify),
  );
  const download = $derived(cardHidden && models.progress);
  const leftRunning = $derived(
    app.view === 'settings' ? undefined : (catalogue.progress ?? store.progress),
  );
  const progress = $derived(download || (app.activity.progress ?? leftRunning));
</script>

{#snippet dismiss(onclick: () => void)}
  <button class="button quiet" aria-label="Dismiss" {onclick}><Icon name="close" /></button>
{/snippet}

<div class="status column">
  {#if library.problem}
    <Notice message={library.problem.message}>{@render dismiss(() => library.dismiss())}</Notice>
  {/if}
  {#if teacher.problem}
    <Notice message={teacher.problem.message}>{@render dismiss(() => teacher.dismiss())}</Notice>
  {/if}
  {#if error && !models.downloading}
    <Notice message={error.message}>
      {#if error.code === 'model_missing'}
        <button class="button" onclick={() => app.downloadModels()}>Download the models</button>
      {:else}
        <button class="button" onclick={() => app.retryActivity()}>Try again</button>
      {/if}
      {@render dismiss(() => app.dismissActivity())}
    </Notice>
  {/if}
  {#if app.view !== 'settings'}<SettingsNews />{/if}
  <div role="status">
    {#if library.additions && !library.adding}
      <AdditionsReport additions={library.additions} ondismiss={() => library.dismiss()} />
    {/if}
    {#if library.exported}
      <Report
        message="The tags were exported to {fileName(library.exported)}."
        ondismiss={() => library.dismiss()}
      />
    {/if}
    <ProposalNews />
  </div>
  <div class="work soft small">
    {#if library.adding}
      <Meter label="Adding stories" />
      Adding stories{library.filesDone ? `, ${count(library.filesDone, 'file')} so far` : ''}
      <button class="button quiet" onclick={() => library.cancelAdding()}>Cancel</button>
    {:else if teacher.running}
      <LessonStatus />
    {:else if progress}
      <Meter label={describeStep(progress)} value={fraction(progress)} />
      <span class="one-line">{describeStep(progress)}</span>
      {#if download}<button class="button quiet" onclick={() => models.cancel()}>
          Cancel
        </button>{/if}
    {/if}
  </div>
</div>

<style>
  .status {
    display: flex;
    flex-direction: column;
  }

  .status > :global(.notice) {
    margin-top: 8px;
  }

  /* It keeps its height when empty, so that work starting moves nothing. */
  .work {
    display: flex;
    align-items: center;
    gap: 10px;
    height: 30px;
  }
</style>
