<script lang="ts">
  import { untrack } from 'svelte';
  import { nameOrCount } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Dialog from '../Dialog.svelte';

  const { stories, onclose }: { stories: Story[]; onclose: () => void } = $props();
  const { browser, library } = getApp();
  const story = untrack(() => stories[0]);
  let title = $state(story?.title ?? '');

  /** The new title may sort far away, so the list goes after it. */
  async function rename() {
    if (story && (await library.rename(story.id, title.trim()))) {
      browser.goTo(browser.shown.findIndex(({ id }) => id === story.id));
    }
  }
</script>

<Dialog
  heading="Rename {nameOrCount(stories)}"
  lead="Only the title on your shelf changes, and never the file."
  action="Save"
  ready={title.trim() !== ''}
  onconfirm={rename}
  {onclose}
>
  <label class="labelled">
    Title
    <input class="field" bind:value={title} onfocus={(event) => event.currentTarget.select()} />
  </label>
</Dialog>
