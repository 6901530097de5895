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

<div class="view fading">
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
    <Notice message={refusal.message} ondismiss={() => (preferences.refusal = undefined)} />
  </div>
{/if}

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: 40px;
    padding-block: var(--above-title) 4px;
  }

  h1 {
    min-height: 36px;
    margin-bottom: -26px;
  }

  .problem {
    padding-top: 8px;
  }
</style>
