<script lang="ts">
  import { untrack } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import { History } from '../../state/history.svelte';
  import type { Story } from '../../types';
  import Action from '../Action.svelte';
  import Dialog from '../Dialog.svelte';
  import HistoryChanges from './HistoryChanges.svelte';
  import VersionList from './VersionList.svelte';

  const { story }: { story: Story } = $props();
  const { chat, library } = getApp();
  const history = new History(untrack(() => story.id));
  const { chosen } = $derived(history);
  const current = $derived(story.version);
  let panes = $state<HTMLElement>();

  // Its file may be saved while this is open.
  $effect(() => {
    if (current) void untrack(() => history.refresh());
  });

  /** The button that was pressed goes with the change, and so does any other offer to undo. */
  async function change(act: () => Promise<unknown>) {
    library.undoable = undefined;
    await act();
    panes?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
  }

  async function undoReplace() {
    await history.undoReplace();
    if (chat.conversation.id) await chat.open(chat.conversation.id);
  }
</script>

<Dialog
  heading="History of “{story.title}”"
  lead="Restoring a version keeps the present text here too, and never changes your file."
  refusal="Close"
  onclose={() => (library.historyOf = undefined)}
  --dialog-width="58rem"
>
  <div class="panes" bind:this={panes}>
    <VersionList {history} />
    <HistoryChanges {history} limited={Boolean(story.spoiler_limit)} />
  </div>
  {#snippet aside()}
    {#if chosen && !chosen.current}
      <button
        type="button"
        class="button primary"
        onclick={() => change(() => history.restore(chosen.version))}
      >
        Restore version {chosen.version}
      </button>
    {:else if chosen?.can_undo}
      <Action
        icon="undo"
        label="Undo the Replace"
        words="always"
        onclick={() => change(undoReplace)}
      />
    {/if}
  {/snippet}
</Dialog>

<style>
  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / 14.5rem minmax(0, 1fr);
    gap: 16px;
    height: min(100vh - 15rem, 44rem);
  }

  .primary {
    margin-left: 7px;
  }
</style>
