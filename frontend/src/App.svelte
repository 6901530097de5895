<script lang="ts">
  import { onMount } from 'svelte';
  import ChatView from './components/ChatView.svelte';
  import DropOverlay from './components/DropOverlay.svelte';
  import GenresView from './components/GenresView.svelte';
  import LibraryView from './components/LibraryView.svelte';
  import Rail from './components/Rail.svelte';
  import ReaderPane from './components/ReaderPane.svelte';
  import Shortcuts from './components/Shortcuts.svelte';
  import StatusBar from './components/StatusBar.svelte';
  import { AppState, setApp } from './state/app.svelte';

  const app = setApp(new AppState());
  onMount(() => void app.start());
</script>

<svelte:window onfocus={() => app.catchUp()} />

{#if app.failure}
  <main class="failure column">
    <h1>Your shelf could not be opened</h1>
    <p role="alert">{app.failure.message}</p>
  </main>
{:else if app.view}
  <div class="window">
    <Rail />
    <main>
      {#if app.view === 'library'}
        <LibraryView />
      {:else if app.view === 'chat'}
        <ChatView />
      {:else}
        <GenresView />
      {/if}
      <StatusBar />
    </main>
    {#if app.reader.request}<ReaderPane title={app.reader.request.title} />{/if}
  </div>
  <DropOverlay />
  <Shortcuts />
{/if}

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

  .failure {
    justify-content: center;
    gap: 12px;
    height: 100%;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
