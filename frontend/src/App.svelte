<script lang="ts">
  import { onMount } from 'svelte';
  import ChatView from './components/chat/ChatView.svelte';
  import GenresView from './components/genres/GenresView.svelte';
  import HomeView from './components/home/HomeView.svelte';
  import EditDialog from './components/library/EditDialog.svelte';
  import HistoryDialog from './components/library/HistoryDialog.svelte';
  import LibraryView from './components/library/LibraryView.svelte';
  import ReaderPane from './components/reader/ReaderPane.svelte';
  import SettingsView from './components/settings/SettingsView.svelte';
  import Appearance from './components/shell/Appearance.svelte';
  import ClosedShelf from './components/shell/ClosedShelf.svelte';
  import Commands from './components/shell/Commands.svelte';
  import DropOverlay from './components/shell/DropOverlay.svelte';
  import OfferGuide from './components/shell/OfferGuide.svelte';
  import Rail from './components/shell/Rail.svelte';
  import ReadAhead from './components/shell/ReadAhead.svelte';
  import SingleClicks from './components/shell/SingleClicks.svelte';
  import StatusBar from './components/shell/StatusBar.svelte';
  import StatsDialog from './components/stats/StatsDialog.svelte';
  import { AppState, setApp } from './state/app.svelte';

  const app = setApp(new AppState());
  const historyOf = $derived(app.library.find(app.library.historyOf));
  onMount(() => void app.start());

  // A command or a watched folder may take away the story whose page is open.
  $effect(() => {
    if (app.view === 'story' && !app.home.story) app.view = 'library';
  });
</script>

<svelte:window onfocus={() => app.catchUp()} />
<Appearance />
<SingleClicks />

{#if app.failure}
  <ClosedShelf problem={app.failure} />
{:else if app.view}
  <div class="window">
    <Rail />
    <main class={{ wide: app.view !== 'chat' && app.view !== 'story' }}>
      {#if app.view === 'library'}
        <LibraryView />
      {:else if app.view === 'story'}
        {#if app.home.story}{#key app.home.story.id}<HomeView story={app.home.story} />{/key}{/if}
      {:else if app.view === 'chat'}
        <ChatView />
      {:else if app.view === 'genres'}
        <GenresView />
      {:else}
        <SettingsView />
      {/if}
      <StatusBar />
    </main>
    {#if app.reader.request}<ReaderPane />{/if}
  </div>
  {#if app.statistics.story}<StatsDialog title={app.statistics.story.title} />{/if}
  {#if historyOf}<HistoryDialog story={historyOf} />{/if}
  {#if app.browser.editing}<EditDialog {...app.browser.editing} />{/if}
  <ReadAhead />
  <OfferGuide />
  <Commands />
{/if}
<DropOverlay />

<style>
  .window {
    display: flex;
    height: 100%;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    container-type: inline-size;
  }

  .wide {
    --column: 54rem;
  }
</style>
