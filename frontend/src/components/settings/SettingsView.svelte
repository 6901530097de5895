<script lang="ts">
  import { onMount } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import Notice from '../Notice.svelte';
  import AnswerSection from './AnswerSection.svelte';
  import AppearanceSection from './AppearanceSection.svelte';
  import ChatModelSection from './ChatModelSection.svelte';
  import DataSection from './DataSection.svelte';
  import EmbedderSection from './EmbedderSection.svelte';
  import InstalledSection from './InstalledSection.svelte';
  import SpeedSection from './SpeedSection.svelte';
  import StoreSection from './StoreSection.svelte';

  const app = getApp();
  const { preferences } = app;
  const { settings, machine, damage, refusal } = $derived(preferences);
  onMount(() => void app.catchUp());
</script>

<div class="view">
  <div class="page column">
    <h1>Settings</h1>
    {#if settings && machine}
      <ChatModelSection {machine} />
      <AnswerSection {settings} {machine} />
      <SpeedSection {settings} />
      <AppearanceSection {settings} />
      <InstalledSection />
      <EmbedderSection />
      <StoreSection {settings} {machine} />
      <DataSection {settings} {machine} />
    {/if}
  </div>
</div>

<!-- Outside what scrolls, to be seen from whichever control was used. -->
{#if damage}
  <div class="problem column">
    <Notice message={damage.message}>
      <button class="button" onclick={() => app.catchUp()}>Try again</button>
    </Notice>
  </div>
{:else if refusal}
  <div class="problem column">
    <Notice message={refusal.message}>
      <button class="button" onclick={() => (preferences.refusal = undefined)}>Dismiss</button>
    </Notice>
  </div>
{/if}

<style>
  .view {
    position: relative;
    flex: 1;
    overflow-y: auto;
    scrollbar-gutter: stable both-edges;
  }

  /* The page fades as it passes under the status bar. */
  .view::after {
    content: '';
    position: sticky;
    bottom: 0;
    display: block;
    height: 20px;
    background: linear-gradient(transparent, var(--paper));
    pointer-events: none;
  }

  .page {
    display: flex;
    flex-direction: column;
    gap: 40px;
    padding-block: clamp(16px, 10vh - 44px, 44px) 4px;
  }

  h1 {
    min-height: 36px;
    margin-bottom: -26px;
    font-size: 1.7rem;
  }

  .problem {
    padding-top: 8px;
  }
</style>
