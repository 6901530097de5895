<script lang="ts">
  import { untrack } from 'svelte';
  import { nameOrCount } from '../../lib/format';
  import { excess, longestName } from '../../lib/typed';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import NameField from '../NameField.svelte';
  import TitleDialog from '../TitleDialog.svelte';

  const { stories, onclose }: { stories: Story[]; onclose: () => void } = $props();
  const { browser, library } = getApp();
  const story = untrack(() => stories[0]);
  let author = $state(story?.author ?? '');

  /** The new title may sort far away, so the list goes after it. */
  async function rename(title: string) {
    if (story && (await library.rename(story.id, title, author))) {
      browser.goTo(browser.shown.findIndex(({ id }) => id === story.id));
    }
  }
</script>

<TitleDialog
  heading="Rename {nameOrCount(stories)}"
  lead="Only your shelf changes, and never the file."
  present={story?.title ?? ''}
  onrename={rename}
  ready={excess(author, longestName) === 0}
  {onclose}
>
  <NameField label="Author" longest={longestName} bind:value={author} />
</TitleDialog>
