<script lang="ts">
  import { nameOrCount } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Dialog from '../Dialog.svelte';

  const { stories, onclose }: { stories: Story[]; onclose: () => void } = $props();
  const app = getApp();
  const [they, files, them] = $derived(
    stories.length > 1 ? ['They', 'their files', 'them'] : ['It', 'its file', 'it'],
  );
  const caveat = $derived(
    stories.some(({ path }) => path) ? `, but ${files} will not be touched` : '',
  );

  /** The keyboard goes on from the row that takes their place. */
  async function remove() {
    const ids = stories.map(({ id }) => id);
    const index = app.browser.shown.findIndex(({ id }) => id === ids[0]);
    await app.removeStories(ids);
    app.browser.goTo(index);
  }
</script>

<Dialog
  heading="Remove {nameOrCount(stories)}?"
  lead="{they} will leave your shelf{caveat}."
  action="Remove"
  refusal="Keep {them}"
  onconfirm={remove}
  {onclose}
/>
