<script lang="ts">
  import { labelOf } from '../../lib/models';
  import { getApp } from '../../state/app.svelte';
  import type { ModelSwitch } from '../../state/switch.svelte';
  import type { Model } from '../../types';
  import NonsenseActions from '../NonsenseActions.svelte';
  import Notice from '../Notice.svelte';
  import Download from './Download.svelte';
  import StatusLine from './StatusLine.svelte';

  const { modelSwitch }: { modelSwitch: ModelSwitch } = $props();
  const { catalogue, chat, models } = getApp();
  const { current, picked, loading, failure } = $derived(modelSwitch);
  const waiting = $derived(picked !== current && picked !== loading);
  /** Downloading one of the catalogue's models again mends it. */
  const damaged = $derived.by(() => {
    const model = models.find(failure?.id);
    const mayBeDamaged = ['model_missing', 'nonsense'].includes(failure?.problem.code ?? '');
    return mayBeDamaged && !model?.added ? model : undefined;
  });
  const state = $derived.by(() => {
    if (loading) {
      return `Switching to ${labelOf(loading)}${chat.running ? ', after the answer in hand' : ''}`;
    }
    return current?.installed ? `${labelOf(current)} is in use.` : 'None is in use yet.';
  });
  const asking = $derived(failure?.id ?? (waiting && picked?.id));

  // In a small window, what a choice asks of the user can lie below the edge.
  function showIfAsking(status: HTMLElement) {
    if (asking && status.closest('section:focus-within'))
      status.scrollIntoView({ block: 'nearest' });
  }

  function download(model: Model) {
    modelSwitch.reserve(model.id);
    void catalogue.download(model);
  }
</script>

<div class="status" {@attach showIfAsking}>
  {#if failure}
    <Notice message={failure.problem.message}>
      {#if damaged}
        <button class="button" onclick={() => download(damaged)}>Download it again</button>
      {/if}
      {#if failure.problem.code === 'nonsense'}
        <NonsenseActions onretry={() => modelSwitch.retry()} />
      {/if}
    </Notice>
  {/if}
  {#if picked && models.isSettingUp(picked)}
    <p>{labelOf(picked)} is being downloaded with the other models.</p>
  {:else if picked?.added && !picked.installed}
    <Notice message="The files of {labelOf(picked)} are missing; delete it and add it again." />
  {:else if picked && (!picked.installed || catalogue.isUnfinished(picked))}
    <Download model={picked} onstart={() => download(picked)} />
  {/if}
  {#if picked?.warning}
    <Notice message={picked.warning}>
      {#if waiting && picked.installed}
        <button class="button" onclick={() => modelSwitch.insist()}>Load it anyway</button>
        <button class="button quiet" onclick={() => modelSwitch.abandon(picked.id)}>Cancel</button>
      {/if}
    </Notice>
  {/if}
  <StatusLine text={state} busy={!!loading} well={!!current?.installed} />
</div>

<style>
  .status {
    display: flex;
    flex-direction: column;
    gap: 8px;
    scroll-margin-bottom: 20px;
  }
</style>
