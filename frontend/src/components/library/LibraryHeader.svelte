<script lang="ts">
  import { count } from '../../lib/format';
  import { keysOf } from '../../lib/keys';
  import { getApp } from '../../state/app.svelte';
  import Action from '../Action.svelte';
  import Icon from '../Icon.svelte';
  import WatchedFolders from './WatchedFolders.svelte';

  const { folders, imports, library } = getApp();
  let watching = $state(false);
  const watch = $derived.by(() => {
    const { missing, watched } = folders;
    if (missing > 0) return `${count(missing, 'folder')} missing`;
    return watched.length > 0 ? `Watching ${count(watched.length, 'folder')}` : 'Watch a folder';
  });
</script>

<header>
  <h1>Library</h1>
  {#if library.stories.length > 0}
    <p class="soft one-line">
      {count(library.words, 'word')} in all
    </p>
  {/if}
  <div>
    <Action
      icon={folders.missing > 0 ? 'alert' : 'watch'}
      label={watch}
      onclick={() => (watching = true)}
    />
    <Action icon="folder" label="Add a folder" onclick={() => imports.chooseFolder()} />
    {#if library.stories.length > 0}
      <button
        class="button"
        title="Add stories ({keysOf('Ctrl+O')})"
        onclick={() => imports.chooseFiles()}
      >
        <Icon name="plus" /> Add stories
      </button>
    {/if}
  </div>
</header>
{#if watching}<WatchedFolders onclose={() => (watching = false)} />{/if}

<style>
  header {
    display: flex;
    align-items: baseline;
    gap: 14px;
    min-height: 36px;
  }

  div {
    display: flex;
    align-items: center;
    align-self: center;
    gap: 4px;
    margin-left: auto;
  }

  button {
    margin-left: 6px;
  }

  @container (width < 560px) {
    p {
      display: none;
    }
  }
</style>
