<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import Action from '../Action.svelte';
  import Meter from '../Meter.svelte';

  const app = getApp();
  const { chat, exports, jobs } = app;
  const { id, title, turns } = $derived(chat.conversation);
</script>

<div class="bar">
  <div class="row column">
    <h1 class="one-line">{chat.browsing ? 'Saved chats' : title || 'New chat'}</h1>
    {#if chat.browsing}
      <Action
        icon="left"
        label="Back to the chat"
        keys="Esc"
        onclick={() => app.toggleSavedChats()}
      />
    {:else}
      {#if id}<Action icon="export" label="Export" onclick={() => exports.chat(id, title)} />{/if}
      <Action
        icon="history"
        label="Saved chats"
        keys="Ctrl+H"
        onclick={() => app.toggleSavedChats()}
      />
    {/if}
    {#if chat.browsing || turns.length > 0}
      <Action icon="plus" label="New chat" keys="Ctrl+N" onclick={() => app.newChat()} />
    {/if}
  </div>
  {#each chat.elsewhere as conversation (conversation)}
    {const paused = $derived(jobs.isPaused(conversation.running))}
    <div class="elsewhere row column soft small">
      <Meter label="Answering in another chat" {paused} />
      <span class="one-line">
        {paused ? 'Paused while' : 'Still'} answering “{conversation.running?.question.text}”
      </span>
      <button class="button quiet" onclick={() => chat.resume(conversation)}>Show</button>
    </div>
  {/each}
</div>

<style>
  .bar {
    padding-block: 6px;
    border-bottom: 1px solid var(--line);
  }

  .row {
    display: flex;
    align-items: center;
    gap: 4px;
    padding-right: calc(var(--gutter) - 7px);
  }

  .elsewhere {
    gap: 10px;
  }

  h1,
  span {
    flex: 1;
  }

  h1 {
    color: var(--soft);
    font: inherit;
    line-height: 30px;
  }
</style>
