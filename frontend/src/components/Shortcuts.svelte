<script lang="ts">
  import { getApp } from '../state/app.svelte';

  const app = getApp();
  const actions: Record<string, (() => unknown) | undefined> = {
    'Ctrl+1': () => (app.view = 'library'),
    'Ctrl+2': () => (app.view = 'chat'),
    'Ctrl+3': () => (app.view = 'genres'),
    'Ctrl+4': () => (app.view = 'settings'),
    'Ctrl+,': () => (app.view = 'settings'),
    'Ctrl+F': find,
    'Ctrl+H': () => app.toggleSavedChats(),
    'Ctrl+N': () => app.newChat(),
    'Ctrl+O': () => app.chooseFiles(),
    'Ctrl+Shift+C': () => app.chat.conversation.turns.findLast((turn) => turn.answer)?.copy(),
    ESCAPE: escape,
  };

  function escape() {
    const inReader = document.activeElement?.closest('aside');
    if (inReader)
      app.reader.back(); // a table that is filling in beside it goes on
    else if (app.view === 'chat' && app.chat.browsing) app.chat.browsing = false;
    else if (app.view === 'genres' && app.verdicts.running) app.verdicts.stop();
    else if (app.chat.running) void app.chat.running.stop();
    else if (app.reader.request) app.reader.back();
    else if (app.view === 'library') app.browser.selection.clear();
  }

  function find() {
    const inLibrary = app.view === 'library' && document.activeElement?.closest('main');
    if (app.reader.book && !inLibrary) app.reader.finder.open();
    else if (app.view === 'library') app.browser.search.calls++;
    else if (app.view === 'chat') app.chat.browsing = true;
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.defaultPrevented) return; // a part of the page has a nearer use for the key
    if (event.altKey || event.isComposing || document.querySelector('dialog[open]')) return;
    const ctrl = event.ctrlKey || event.metaKey ? 'Ctrl+' : '';
    const action = actions[ctrl + (event.shiftKey ? 'Shift+' : '') + event.key.toUpperCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window {onkeydown} />
