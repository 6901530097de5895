<script lang="ts">
  import { onMount } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import { dialogIsOpen, onCommand } from '../../state/commands';
  import type { Command } from '../../types';
  import KeysDialog from './KeysDialog.svelte';

  const app = getApp();
  let helping = $state(false);
  const actions: Record<Command, (() => unknown) | undefined> = {
    library: () => (app.view = 'library'),
    chat: () => (app.view = 'chat'),
    genres: () => (app.view = 'genres'),
    settings: () => (app.view = 'settings'),
    preferences: () => (app.view = 'settings'),
    new_chat: () => app.newChat(),
    saved_chats: () => app.toggleSavedChats(),
    add_stories: () => app.chooseFiles(),
    add_folder: () => app.imports.chooseFolder(),
    export_library: () => app.exports.library(),
    find,
    copy_answer: () => app.chat.conversation.turns.findLast((turn) => turn.answer)?.copy(),
    copy_quotation: undefined, // the reader listens for it while it is open
    shortcuts: () => (helping = true),
  };
  onMount(() => onCommand((command) => actions[command]?.()));

  function escape() {
    const inReader = document.activeElement?.closest('aside');
    if (inReader)
      app.reader.back(); // a table that is filling in beside it goes on
    else if (app.view === 'chat' && app.chat.browsing) app.chat.browsing = false;
    else if (app.view === 'genres' && app.verdicts.running) app.verdicts.stop();
    else if (app.chat.running) void app.chat.running.stop();
    else if (app.reader.request) app.reader.back();
    else if (app.view === 'library') app.browser.selection.clear();
    else if (app.view === 'story' && app.home.person) app.home.show('people');
    else if (app.view === 'story') app.leaveHome();
  }

  function find() {
    const inLibrary = app.view === 'library' && document.activeElement?.closest('main');
    if (app.reader.book && !inLibrary) app.reader.finder.open();
    else if (app.view === 'library') app.browser.search.calls++;
    else if (app.view === 'chat') app.chat.browsing = true;
    else if (app.view === 'story' && app.home.story)
      void app.reader.open(app.home.story).then(() => app.reader.finder.open());
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.defaultPrevented) return; // a part of the page has a nearer use for the key
    if (event.key !== 'Escape' || event.isComposing || dialogIsOpen()) return;
    event.preventDefault();
    escape();
  }
</script>

<svelte:window {onkeydown} />

{#if helping}<KeysDialog onclose={() => (helping = false)} />{/if}
