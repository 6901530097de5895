<script lang="ts">
  import { getApp } from '../state/app.svelte';

  const app = getApp();
  const actions: Record<string, (() => unknown) | undefined> = {
    'Ctrl+1': () => (app.view = 'library'),
    'Ctrl+2': () => (app.view = 'chat'),
    'Ctrl+3': () => (app.view = 'genres'),
    'Ctrl+4': () => (app.view = 'settings'),
    'Ctrl+,': () => (app.view = 'settings'),
    'Ctrl+O': () => app.chooseFiles(),
    'Ctrl+Shift+C': () => app.chat.turns.findLast((turn) => turn.answer)?.copy(),
    ESCAPE: escape,
  };

  function escape() {
    if (app.view === 'genres' && app.verdicts.running) app.verdicts.stop();
    else if (app.chat.running) app.chat.running.stop();
    else app.reader.close();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.altKey || event.isComposing || document.querySelector('dialog[open]')) return;
    const ctrl = event.ctrlKey || event.metaKey ? 'Ctrl+' : '';
    const action = actions[ctrl + (event.shiftKey ? 'Shift+' : '') + event.key.toUpperCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window {onkeydown} />
