<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import { dialogIsOpen } from '../../state/commands';

  const { list }: { list?: HTMLElement } = $props();
  const { browser } = getApp();
  const { selection } = browser;
  const moves: Record<string, number | undefined> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -8,
    PageDown: 8,
    Home: -Infinity,
    End: Infinity,
  };

  /** Reports whether the key has a use in the list. */
  function press({ key, shiftKey }: KeyboardEvent, target: Element) {
    const story = browser.shown[browser.cursorIndex];
    const by = moves[key];
    if (!story) return false;
    if (by !== undefined) {
      browser.goTo(browser.cursorIndex + by);
      if (shiftKey) selection.stretch(browser.cursor ?? story.id, story.id);
      else selection.release();
    } else if (key === ' ' && target.matches('.name')) selection.toggle(story.id);
    else if (key === 'F2' && selection.stories.length !== 1) browser.edit('rename', [story]);
    else if (key === 'Delete' && selection.stories.length === 0) browser.edit('remove', [story]);
    else return false;
    return true;
  }

  /** Reports whether the key has a use wherever the focus is on this screen. */
  function pressAnywhere({ key, ctrlKey, metaKey }: KeyboardEvent) {
    const { length } = selection.stories;
    if (key.toLowerCase() === 'a' && (ctrlKey || metaKey)) browser.selectAll();
    else if (key === 'F2' && length === 1) browser.edit('rename');
    else if (key === 'Delete' && length > 0) browser.edit('remove');
    else return false;
    return true;
  }

  function onkeydown(event: KeyboardEvent) {
    const { target } = event;
    if (!(target instanceof Element) || event.altKey) return;
    if (target.closest('input:not([type="checkbox"]), aside') || dialogIsOpen()) return;
    if ((list?.contains(target) && press(event, target)) || pressAnywhere(event)) {
      event.preventDefault();
    }
  }
</script>

<svelte:document {onkeydown} />
