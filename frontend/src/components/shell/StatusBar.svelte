<script lang="ts">
  import { describeFailure } from '../../lib/jobs';
  import { getApp } from '../../state/app.svelte';
  import ProposalNews from '../genres/ProposalNews.svelte';
  import AdditionsReport from '../library/AdditionsReport.svelte';
  import NonsenseActions from '../NonsenseActions.svelte';
  import Notice from '../Notice.svelte';
  import Report from '../Report.svelte';
  import SettingsNews from '../settings/SettingsNews.svelte';
  import JobList from './JobList.svelte';

  const app = getApp();
  const { exports, imports, jobs, library, models, teacher } = app;
</script>

<div class="status column">
  {#each [library, teacher, exports.task, jobs] as part (part)}
    {#if part.problem}<Notice
        message={part.problem.message}
        ondismiss={() => part.dismiss()}
      />{/if}
  {/each}
  {#each jobs.failed as job (job.kind)}
    {const missing = $derived(job.error?.code === 'model_missing')}
    {#if job.error && !(missing && models.downloading)}
      <Notice message={describeFailure(job)} ondismiss={() => jobs.cancel(job)}>
        {#if missing}
          <button class="button" onclick={() => app.downloadModels()}>Download the models</button>
        {:else if job.error.code === 'nonsense'}
          <NonsenseActions onretry={() => jobs.retry(job)} />
        {:else}
          <button class="button" onclick={() => jobs.retry(job)}>Try again</button>
        {/if}
      </Notice>
    {/if}
  {/each}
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
  <JobList />
</div>

<style>
  .status {
    display: flex;
    flex-direction: column;
  }

  .status > :global(.notice) {
    margin-top: 8px;
  }
</style>
