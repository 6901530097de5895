<script lang="ts">
  import { onMount } from 'svelte';
  import ChatView from './components/chat/ChatView.svelte';
  import GenresView from './components/genres/GenresView.svelte';
  import LibraryView from './components/library/LibraryView.svelte';
  import ReaderPane from './components/reader/ReaderPane.svelte';
  import SettingsView from './components/settings/SettingsView.svelte';
  import Appearance from './components/shell/Appearance.svelte';
  import ClosedShelf from './components/shell/ClosedShelf.svelte';
  import Commands from './components/shell/Commands.svelte';
  import DropOverlay from './components/shell/DropOverlay.svelte';
  import Rail from './components/shell/Rail.svelte';
  import ReadAhead from './components/shell/ReadAhead.svelte';
  import SingleClicks from './components/shell/SingleClicks.svelte';
  import StatusBar from './components/shell/StatusBar.svelte';
  import StatsDialog from './components/stats/StatsDialog.svelte';
  import { AppState, setApp } from './state/app.svelte';

  const app = setApp(new AppState());
  onMount(() => void app.start());
</script>

<svelte:window onfocus={() => app.catchUp()} />
<Appearance />
<SingleClicks />

{#if app.failure}
  <ClosedShelf problem={app.failure} />
{:else if app.view}
  <div class="window">
    <Rail />
    <main class={{ wide: app.view !== 'chat' }}>
      {#if app.view === 'library'}
        <LibraryView />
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
  <ReadAhead />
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
