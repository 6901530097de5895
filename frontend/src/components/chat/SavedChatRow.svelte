<script lang="ts">
  import { day, stories } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { SavedChat } from '../../types';
  import Action from '../Action.svelte';

  interface Props {
    saved: SavedChat;
    onrename: () => void;
    ondelete: () => void;
  }

  const { saved, onrename, ondelete }: Props = $props();
  const { chat, exports } = getApp();
  const { id, title, match } = $derived(saved);
  const about = $derived.by(() => {
    const { length } = saved.stories;
    return length === 1 ? chat.scope.nameOf(saved) : length > 0 && stories(length);
  });

  function onkeydown({ key }: KeyboardEvent) {
    if (key === 'F2') onrename();
    if (key === 'Delete') ondelete();
  }
</script>

<li>
  <button aria-current={id === chat.conversation.id} onclick={() => chat.open(id)} {onkeydown}>
    <span class="title one-line">{title}</span>
    {#if match && match !== title}<span class="match one-line">{match}</span>{/if}
    <span class="soft small one-line">
      {[day(saved.updated_at), about].filter(Boolean).join(' · ')}
    </span>
  </button>
  <div role="group" aria-label={title}>
    <Action icon="rename" label="Rename" keys="F2" words="never" onclick={onrename} />
    <Action
      icon="export"
      label="Export as Markdown"
      words="never"
      onclick={() => exports.chat(id, title)}
    />
    <Action icon="remove" label="Delete" keys="Del" words="never" onclick={ondelete} />
  </div>
</li>

<style>
  li,
  div {
    display: flex;
    align-items: center;
  }

  li {
    gap: 8px;
    border-bottom: 1px solid var(--line);
  }

  li:not(:hover, :focus-within) div {
    opacity: 0;
  }

  button {
    display: grid;
    flex: 1;
    padding-block: 9px;
    border-radius: 4px;
    text-align: left;
  }

  button:hover,
  button[aria-current='true'] .title {
    color: var(--accent);
  }

  .title {
    font: 600 0.97rem/1.45 var(--serif);
  }

  .match {
    font: italic 0.9rem/1.5 var(--serif);
  }
</style>
