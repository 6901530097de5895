<script lang="ts">
  import { onMount } from 'svelte';
  import { count, nameOrCount } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { SavedChat, Story } from '../../types';
  import Dialog from '../Dialog.svelte';

  const { stories, onclose }: { stories: Story[]; onclose: () => void } = $props();
  const app = getApp();
  const [they, files, them] = $derived(
    stories.length > 1 ? ['They', 'their files', 'them'] : ['It', 'its file', 'it'],
  );
  const caveat = $derived(
    stories.some(({ path }) => path) ? `, but ${files} will not be touched` : '',
  );
  const ids = $derived(stories.map(({ id }) => id));
  let chats = $state.raw<SavedChat[]>([]);
  let chatsToo = $state(false);
  onMount(async () => (chats = await app.savedChats.about(ids)));

  /** The keyboard goes on from the row that takes their place. */
  async function remove() {
    const doomed = chatsToo ? chats.map(({ id }) => id) : [];
    const index = app.browser.shown.findIndex(({ id }) => id === ids[0]);
    await app.removeStories(ids);
    if (doomed.length > 0 && !app.library.problem) await app.savedChats.remove(doomed);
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
>
  {#if chats.length > 0}
    <div>
      <label>
        <input type="checkbox" bind:checked={chatsToo} />
        Also delete {chats.length > 1 ? `the ${count(chats.length, 'chat')}` : 'the chat'} about {them}
      </label>
      <ul class="soft small">
        {#each chats.slice(0, 3) as { id, title } (id)}<li class="one-line">“{title}”</li>{/each}
        {#if chats.length > 3}<li>and {count(chats.length - 3, 'other')}</li>{/if}
        <li>A chat that is kept still shows the words that it quotes.</li>
      </ul>
    </div>
  {/if}
</Dialog>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 28px;
    cursor: pointer;
  }

  ul {
    margin-left: 23px;
  }
</style>
