<script lang="ts">
  import { getApp } from '../state/app.svelte';
  import type { Turn } from '../state/turn.svelte';
  import AskAgain from './AskAgain.svelte';
  import Reply from './Reply.svelte';

  const { turn }: { turn: Turn } = $props();
  const { chat } = getApp();
  const replies = $derived(chat.repliesTo(turn));
</script>

<article aria-busy={replies.some((reply) => reply.running)}>
  <header>
    <p class="soft small one-line">{turn.scopeName}</p>
    <h2>{turn.question.text}</h2>
  </header>
  <div class="replies">
    {#each replies as reply (reply)}<Reply turn={reply} compared={replies.length > 1} />{/each}
  </div>
  {#if turn.answer}<AskAgain {turn} />{/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 14px;
    padding-block: 26px 20px;
    overflow-wrap: anywhere;
  }

  article:not(:last-child) {
    border-bottom: 1px solid var(--line);
  }

  h2 {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 6;
    line-clamp: 6;
    margin-top: 3px;
    overflow: hidden;
    font-size: 1.25rem;
    line-height: 1.35;
  }

  .replies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: 20px 28px;
  }
</style>
