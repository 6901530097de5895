<script lang="ts">
  import { getApp } from '../state/app.svelte';

  const app = getApp();
  const actions: Record<string, (() => unknown) | undefined> = {
    'Ctrl+1': () => (app.view = 'library'),
    'Ctrl+2': () => (app.view = 'chat'),
    'Ctrl+O': () => app.library.chooseFiles(),
    'Ctrl+Shift+C': () => app.chat.turns.findLast((turn) => turn.answer)?.copy(),
    ESCAPE: () => (app.chat.running ? app.chat.running.stop() : app.reader.close()),
  };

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
