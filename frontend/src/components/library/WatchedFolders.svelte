<script lang="ts">
  import { onDestroy } from 'svelte';
  import { fileName } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import Dialog from '../Dialog.svelte';
  import Icon from '../Icon.svelte';
  import Notice from '../Notice.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { folders } = getApp();
  let chooser = $state<HTMLElement>();
  onDestroy(() => folders.dismiss());

  function change(act: () => unknown) {
    chooser?.focus(); // the button that was pressed is about to go
    return act();
  }
</script>

<Dialog
  heading="Watched folders"
  lead="Stories that you save in these folders are added and kept up to date. Deleting a file, or no longer watching its folder, never removes a story."
  refusal="Close"
  {onclose}
  --dialog-width="31rem"
>
  {#if folders.watched.length > 0}
    <ul aria-label="Watched folders">
      {#each folders.watched as { path, missing } (path)}
        <li>
          <span class={{ missing }}><Icon name={missing ? 'alert' : 'folder'} size={18} /></span>
          <div>
            <p>{fileName(path)}</p>
            <p class="soft small">{path}</p>
            {#if missing}<p class="missing small">
                Missing. It is watched again when it returns.
              </p>{/if}
          </div>
          <button
            type="button"
            class="button quiet"
            aria-label="Stop watching {fileName(path)}"
            onclick={() => change(() => folders.stop(path))}
          >
            Stop watching
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if folders.stopped}
    <p class="stopped" role="status">
      {fileName(folders.stopped)} is no longer watched.
      <button type="button" class="button quiet" onclick={() => change(() => folders.undoStop())}>
        <Icon name="undo" /> Undo
      </button>
    </p>
  {/if}
  {#if folders.problem}<Notice message={folders.problem.message} />{/if}
  {#snippet aside()}
    <button
      type="button"
      class="button choose"
      bind:this={chooser}
      onclick={() => folders.choose()}
    >
      <Icon name="plus" /> Choose a folder…
    </button>
  {/snippet}
</Dialog>

<style>
  ul {
    max-height: 44vh;
    margin-inline: -4px;
    padding-inline: 4px;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding-block: 8px;
    border-top: 1px solid var(--line);
  }

  span {
    display: flex;
    color: var(--soft);
  }

  div {
    flex: 1;
  }

  .missing {
    color: var(--accent);
  }

  .stopped {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .choose {
    margin-left: 7px;
  }
</style>
