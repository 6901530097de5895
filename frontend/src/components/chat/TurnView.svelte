<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import Icon from '../Icon.svelte';
  import AskAgain from './AskAgain.svelte';
  import EachTable from './EachTable.svelte';
  import OtherReading from './OtherReading.svelte';
  import QuestionHeader from './QuestionHeader.svelte';
  import Reply from './Reply.svelte';
  import TableOffer from './TableOffer.svelte';

  const { turn }: { turn: Turn } = $props();
  const { chat, models } = getApp();
  const replies = $derived(chat.conversation.repliesTo(turn));
  // "Tell me more" follows the last answer, whichever one it is asked under.
  const more = $derived(
    turn.answer?.more &&
      !turn.answer.quoted &&
      models.ready &&
      chat.conversation.originals.at(-1) === turn,
  );
</script>

<article
  class={{ awaited: turn.running && turn.quote }}
  aria-busy={replies.some((reply) => reply.running)}
>
  <QuestionHeader {turn} />
  {#if replies.some((reply) => reply.folded)}
    <div class="folded soft">
      <Icon name="unseen" />
      <p>This answer saw past your spoiler limit.</p>
      <button class="button" onclick={() => replies.forEach((reply) => reply.unfold())}>
        Show it
      </button>
    </div>
  {:else if turn.proposed}
    <TableOffer {turn} />
    <OtherReading {turn} />
  {:else if turn.rows.length > 0}
    <EachTable {turn} />
  {:else}
    <div class="replies">
      {#each replies as reply (reply)}<Reply turn={reply} compared={replies.length > 1} />{/each}
    </div>
    {#if turn.answer?.model}<AskAgain {turn} />{/if}
    {#if more}
      <button
        class="button"
        disabled={!!chat.running}
        onclick={() => chat.conversation.tellMore(turn)}
      >
        Tell me more
      </button>
    {/if}
  {/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 14px;
    padding-block: 26px 20px;
    overflow-wrap: anywhere;
  }

  /* Room for what comes under an answer, so that the page need not move for it. */
  .awaited {
    padding-bottom: 116px;
  }

  article:not(:last-child) {
    border-bottom: 1px solid var(--line);
  }

  .replies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: 20px 28px;
  }

  .folded {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }

  article > button {
    align-self: start;
    min-height: 30px;
    margin-top: -4px;
    border-radius: 15px;
    color: var(--accent);
  }
</style>
