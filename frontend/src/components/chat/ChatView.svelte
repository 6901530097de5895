<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import QuotesOnly from '../setup/QuotesOnly.svelte';
  import ReaderOffer from '../setup/ReaderOffer.svelte';
  import ChatBar from './ChatBar.svelte';
  import ChatStart from './ChatStart.svelte';
  import Composer from './Composer.svelte';
  import SavedChats from './SavedChats.svelte';
  import TurnView from './TurnView.svelte';

  const { chat, spoilers } = getApp();
  const { asked, originals } = $derived(chat.conversation);

  $effect(() => void chat.conversation.fold(spoilers.summary));

  // Scrolling for every word or row would fight a user who is looking back.
  const milestone = $derived.by(() => {
    if (!asked) return '';
    const { answer, draft, rows, running } = asked.turn;
    if (rows.length > 0) return 'table';
    // Somebody may be reading the quotation when the answer comes.
    if (draft.quote && !answer?.nearest) return 'quote';
    return [draft.passages?.length, running].join();
  });

  function showAsked(log: HTMLElement) {
    if (!milestone || !asked) return;
    const article = log.children[originals.indexOf(asked.turn.original ?? asked.turn)];
    // The start of a long answer matters more than its end.
    const long = article && article.clientHeight > (log.parentElement?.clientHeight ?? 0);
    article?.scrollIntoView({ block: long ? 'start' : 'nearest' });
  }
</script>

<ChatBar />
{#if chat.browsing}
  <SavedChats />
{:else}
  <div class="view">
    {#if originals.length > 0}
      <div class="column" role="log" aria-label="Conversation" {@attach showAsked}>
        {#each originals as turn (turn)}<TurnView {turn} />{/each}
      </div>
    {:else}
      <ChatStart />
    {/if}
  </div>
  <ReaderOffer />
  <QuotesOnly />
  <Composer />
{/if}
