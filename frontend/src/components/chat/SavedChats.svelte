<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import type { SavedChat } from '../../types';
  import Dialog from '../Dialog.svelte';
  import TitleDialog from '../TitleDialog.svelte';
  import Folded from './Folded.svelte';
  import SavedChatRow from './SavedChatRow.svelte';

  const { chat, savedChats } = getApp();
  let renaming = $state.raw<SavedChat>();
  let deleting = $state.raw<SavedChat>();
  let view = $state<HTMLElement>();
  onDestroy(() => (savedChats.search = ''));

  // It lists them again as the search is typed, and when an answer elsewhere is saved.
  const occasion = $derived([savedChats.search, chat.elsewhere.length, !chat.running].join());
  $effect(() => {
    if (occasion) void savedChats.refresh();
  });

  const stops = () => [...(view?.querySelectorAll<HTMLElement>('input, li > button') ?? [])];

  function onkeydown(event: KeyboardEvent) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const at = stops().findIndex((stop) => stop.parentElement?.contains(document.activeElement));
    stops()[at + by]?.focus();
  }

  /** The keyboard goes on from the row that takes its place. */
  async function remove(id: string) {
    const at = savedChats.found?.findIndex((other) => other.id === id) ?? 0;
    await savedChats.remove([id]);
    await tick();
    (stops()[at + 1] ?? stops().at(-1))?.focus();
  }
</script>

<svelte:window onfocus={() => savedChats.refresh()} />

<!-- svelte-ignore a11y_no_static_element_interactions (the keys come from the field and the rows) -->
<div class="view fading" bind:this={view} {onkeydown}>
  <div class="column">
    <div role="search" aria-label="Saved chats">
      <input
        class="field"
        aria-label="Search the saved chats"
        placeholder="Search questions and answers"
        spellcheck="false"
        bind:value={savedChats.search}
        {@attach (field: HTMLElement) => field.focus()}
      />
    </div>
    {#if savedChats.found?.length === 0}
      <p class="soft">
        {savedChats.search.trim()
          ? 'No chat has all of these words.'
          : 'There are none yet. A chat is saved from its first answer on.'}
      </p>
    {:else if savedChats.found}
      <Folded items={savedChats.found} first={50}>
        {#snippet children(shown)}
          <ul aria-label="Chats">
            {#each shown as saved (saved.id)}
              <SavedChatRow
                {saved}
                onrename={() => (renaming = saved)}
                ondelete={() => (deleting = saved)}
              />
            {/each}
          </ul>
        {/snippet}
      </Folded>
    {/if}
  </div>
</div>

{#if renaming}
  <TitleDialog
    heading="Rename this chat"
    lead="A search will still find it by its questions and answers."
    present={renaming.title}
    onrename={(title: string) => renaming && savedChats.rename(renaming.id, title)}
    onclose={() => (renaming = undefined)}
  />
{/if}
{#if deleting}
  <Dialog
    heading="Delete this chat?"
    lead="“{deleting.title}” will be gone for good. Your stories will not be touched."
    action="Delete"
    refusal="Keep it"
    onconfirm={() => deleting && remove(deleting.id)}
    onclose={() => (deleting = undefined)}
  />
{/if}

<style>
  .column {
    padding-top: 18px;
  }

  input {
    margin-bottom: 10px;
    background: var(--raised);
  }

  p {
    padding-block: 24px;
    text-align: center;
  }
</style>
