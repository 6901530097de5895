<script lang="ts">
  import { size } from '../../lib/format';
  import { sizeLabelOf } from '../../lib/models';
  import { getApp } from '../../state/app.svelte';
  import type { Model } from '../../types';
  import Icon from '../Icon.svelte';
  import Notice from '../Notice.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import CopiedModels from './CopiedModels.svelte';
  import ModelRow from './ModelRow.svelte';

  const {
    heading = 'Get ready to answer questions',
    lead = 'These models run on your own computer, so your stories never leave it.',
    compact = false,
  }: { heading?: string; lead?: string; compact?: boolean } = $props();
  const app = getApp();
  const { catalogue, jobs, models } = app;
  const job = $derived(jobs.of(models));
  const paused = $derived(jobs.isPaused(models));
  const moving = $derived(models.downloading && !paused);
  const progressOf = ({ id }: Model) => (job?.progress?.subject === id ? job.progress : undefined);
  let unfolded = $state(false);
  const missing = $derived(models.needed.filter((model) => !model.installed));
  // Above a list of stories there is room only for the model that is on its way.
  const brief = $derived(compact && !unfolded);
  const listed = $derived(brief ? missing.filter(progressOf) : models.needed);
  const warning = $derived(models.needed.at(-1)?.warning);
  const larger = $derived(models.readiness?.recommendation?.larger);
  const bytes = $derived(missing.reduce((sum, model) => sum + model.download_bytes, 0));
  const [action, note] = $derived.by(() => {
    if (moving) return ['Cancel', 'You can add and read stories meanwhile.'];
    if (paused || models.stopped)
      return ['Resume the download', `${paused ? 'Paused' : 'Stopped'}. What has arrived is kept.`];
    if (missing.length === 0) return ['Use these models', 'They are all installed.'];
    return ['Download the models', `${size(bytes)}, once. After that, no network is needed.`];
  });

  function act() {
    if (moving) models.cancel();
    else void (paused ? jobs.toggle(job) : models.download());
  }
</script>

<section class={{ brief }} aria-labelledby="setup-title">
  <header>
    <h2 id="setup-title">{heading}</h2>
    {#if compact}
      <button
        class="button quiet small"
        aria-expanded={unfolded}
        onclick={() => (unfolded = !unfolded)}
      >
        Details <Icon name={unfolded ? 'up' : 'down'} />
      </button>
    {/if}
  </header>
  {#if !brief}<p class="soft">{lead}</p>{/if}
  <ul>
    {#each listed as model (model.id)}
      <ModelRow
        {model}
        progress={progressOf(model)}
        {paused}
        recommendedFor={model.role === 'chat' ? models.recommendedFor : undefined}
      />
    {/each}
  </ul>
  {#if larger && !brief && !models.downloading && !models.problem}
    <label class="small">
      <input
        type="checkbox"
        bind:checked={
          () => models.picks.chat === larger.id,
          (on: boolean) => (models.picks.chat = on ? larger.id : undefined)
        }
      />
      Take the larger {sizeLabelOf(larger)}, under the {larger.licence}
    </label>
  {/if}
  {#if warning && !models.problem}
    <Notice message={warning}>
      <button class="button" onclick={() => (app.view = 'settings')}>Choose a smaller one</button>
    </Notice>
  {/if}
  {#if models.problem}
    <Notice message={models.problem.message}>
      <button class="button" onclick={() => models.download()}>Try again</button>
    </Notice>
  {/if}
  <footer>
    {#if models.fallback}
      <button class="button primary" onclick={() => models.downloadFallback()}>
        Use {models.fallback.name} instead
      </button>
      <span class="soft small">
        {models.fallback.installed ? 'Installed' : size(models.fallback.download_bytes)} ·
        {models.fallback.licence}
      </span>
    {:else if catalogue.chat.loading && missing.length === 0}
      <span class="soft small" role="status">Loading {catalogue.chat.loading.name}…</span>
    {:else if !models.problem}
      <button class={['button', { primary: !moving }]} onclick={act}>
        {#if !moving}<Icon name="drop" />{/if}
        {action}
      </button>
      <span class="soft small">{note}</span>
    {/if}
    {#if !models.downloading}<CopiedModels />{/if}
  </footer>
  <TaskStatus task={catalogue.adding} doing="Copying the models" />
</section>

<style>
  section {
    padding: 18px 22px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--raised);
  }

  .brief {
    padding-block: 10px 14px;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  header button {
    margin-right: -7px;
  }

  h2 {
    margin-bottom: 2px;
  }

  ul {
    margin-block: 12px 4px;
  }

  .brief ul {
    margin-block: 0;
  }

  label {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 14px;
    margin-top: 10px;
  }

  footer:not(:last-child) {
    margin-bottom: 10px;
  }

  /* Beside the reader, the rest waits under Details. */
  @container (width < 560px) {
    .brief h2 {
      font-size: 1rem;
    }

    .brief footer > :global(:is(span, .quiet)) {
      display: none;
    }

    .brief {
      padding-inline: 14px;
    }
  }
</style>
