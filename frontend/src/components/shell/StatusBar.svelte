<script lang="ts">
  import { stories } from '../../lib/format';
  import { describeStep } from '../../lib/progress';
  import { getApp } from '../../state/app.svelte';
  import LessonStatus from '../genres/LessonStatus.svelte';
  import ProposalNews from '../genres/ProposalNews.svelte';
  import AdditionsReport from '../library/AdditionsReport.svelte';
  import IndexingStatus from '../library/IndexingStatus.svelte';
  import Notice from '../Notice.svelte';
  import Report from '../Report.svelte';
  import SettingsNews from '../settings/SettingsNews.svelte';
  import Work from '../Work.svelte';

  const app = getApp();
  const { ahead, catalogue, exports, imports, indexing, library, models, store, teacher } = app;
  const failed = $derived(app.jobs.all.find((job) => job.error));
  const error = $derived(failed?.error);
  // The Genres screen stops showing a download once it has the models that it needs.
  const cardHidden = $derived(
    app.view === 'settings' || (app.view === 'genres' && models.canClassify),
  );
  const download = $derived(cardHidden && models.progress);
  const leftRunning = $derived(
    app.view === 'settings' ? undefined : (catalogue.progress ?? store.progress),
  );
  const progress = $derived(app.jobs.find('index')?.progress ?? leftRunning);
  const queued = $derived(['import', 'tag', 'index'].includes(progress?.step ?? ''));
</script>

<div class="status column">
  {#each [library, teacher, exports.task] as part (part)}
    {#if part.problem}<Notice
        message={part.problem.message}
        ondismiss={() => part.dismiss()}
      />{/if}
  {/each}
  {#if failed && error && !models.downloading}
    <Notice message={error.message} ondismiss={() => app.jobs.cancel(failed)}>
      {#if error.code === 'model_missing'}
        <button class="button" onclick={() => app.downloadModels()}>Download the models</button>
      {:else}
        <button class="button" onclick={() => app.jobs.resume(failed)}>Try again</button>
      {/if}
    </Notice>
  {/if}
  {#if app.view !== 'settings'}<SettingsNews />{/if}
  <div role="status">
    {#if imports.additions && !imports.running}
      <AdditionsReport additions={imports.additions} />
    {/if}
    {#if exports.news}
      <Report message={exports.news} ondismiss={() => exports.dismiss()} />
    {/if}
    <ProposalNews />
  </div>
  <div class="work soft small">
    {#if imports.running}
      <Work label="Adding stories" progress={imports.progress}>
        <button class="button quiet" onclick={() => imports.cancel()}>Cancel</button>
      </Work>
    {:else if exports.task.running}
      <Work label="Exporting the library">
        <button class="button quiet" onclick={() => exports.task.stop()}>Cancel</button>
      </Work>
    {:else if teacher.running}
      <LessonStatus />
    {:else if download}
      <Work label={describeStep(download)} progress={download}>
        <button class="button quiet" onclick={() => models.cancel()}>Cancel</button>
      </Work>
    {:else if queued || (indexing.waiting && indexing.queue.paused && !progress)}
      <IndexingStatus {progress} />
    {:else if progress}
      <Work label={describeStep(progress)} {progress} />
    {:else if ahead.progress && !app.chat.running}
      <Work label="Reading ahead" progress={ahead.progress}>
        <button class="button quiet" onclick={() => ahead.stop()}>Stop reading</button>
      </Work>
    {:else if app.view === 'library' && indexing.queue.cancelled > 0}
      <span class="one-line">Indexing was cancelled for {stories(indexing.queue.cancelled)}</span>
      <button class="button quiet" onclick={() => indexing.resume()}>Finish indexing</button>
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
