<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import type { Problem } from '../../types';
  import NonsenseActions from '../NonsenseActions.svelte';
  import Notice from '../Notice.svelte';

  const { turn, problem }: { turn: Turn; problem: Problem } = $props();
  const app = getApp();
  const { chat, library, models } = app;
</script>

{#snippet retry(label: string)}
  <button class="button" disabled={!!chat.running} onclick={() => chat.conversation.retry(turn)}>
    {label}
  </button>
{/snippet}

{#if problem.code === 'canceled'}
  <div class="stopped"><span class="soft">Stopped.</span> {@render retry('Ask again')}</div>
{:else}
  <Notice message={problem.message}>
    {#if problem.code === 'invalid' || problem.code === 'unknown'}
      <button class="button" onclick={() => chat.edit(turn)}>Edit the question</button>
    {:else if problem.code === 'empty_library' && library.stories.length === 0}
      <button class="button" onclick={() => (app.view = 'library')}>Add stories</button>
    {:else if problem.code === 'model_missing'}
      <button class="button" onclick={() => app.downloadModels()}>
        {models.downloading ? 'Show the download' : 'Download the models'}
      </button>
      {#if models.ready}{@render retry('Try again')}{/if}
    {:else if problem.code === 'nonsense'}
      <NonsenseActions onretry={() => chat.conversation.retry(turn)} />
      {@render retry('Try again')}
    {:else}
      {@render retry('Try again')}
    {/if}
  </Notice>
{/if}

<style>
  .stopped {
    display: flex;
    align-items: center;
    gap: 12px;
  }
</style>
