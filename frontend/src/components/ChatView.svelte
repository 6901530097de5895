<script lang="ts">
  import { nameOrCount } from '../lib/format';
  import { getApp } from '../state/app.svelte';
  import Composer from './Composer.svelte';
  import EmptyShelf from './library/EmptyShelf.svelte';
  import SetupCard from './SetupCard.svelte';
  import Suggestions from './Suggestions.svelte';
  import TurnView from './TurnView.svelte';

  const { chat, library, models } = getApp();
  const subject = $derived.by(() => {
    const { stories, genre, label } = chat.scope;
    const held = stories?.flatMap((id) => library.find(id) ?? []);
    if (held) return held.length > 0 ? nameOrCount(held) : 'a removed story';
    return ['your', genre, 'stories', label && `labelled “${label}”`].filter(Boolean).join(' ');
  });

  // Scrolling for every word would fight a user who is looking back.
  const milestone = $derived.by(() => {
    const newest = chat.turns.at(-1);
    return newest && [chat.turns.length, newest.draft.passages?.length, newest.running].join();
  });

  function showNewest(log: HTMLElement) {
    const newest = chat.turns.at(-1);
    if (!milestone || !newest) return;
    const article = log.children[chat.originals.indexOf(newest.original ?? newest)];
    article?.scrollIntoView({ block: 'nearest' });
  }
</script>

<h1 class="unseen">Chat</h1>
<div class="view">
  {#if chat.turns.length > 0}
    <div class="column" role="log" aria-label="Conversation" {@attach showNewest}>
      {#each chat.originals as turn (turn)}<TurnView {turn} />{/each}
    </div>
  {:else}
    <div class="start column">
      {#if models.needAttention}
        <SetupCard />
      {:else if library.stories.length === 0}
        <EmptyShelf />
      {:else}
        <header>
          <h2>Ask about {subject}</h2>
          <p class="soft">Answers are short, and point to the sentence that they came from.</p>
        </header>
        <Suggestions />
      {/if}
    </div>
  {/if}
</div>
<Composer />

<style>
  .view {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }

  .start {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 22px;
    min-height: 100%;
    padding-block: 16px;
  }

  h2 {
    margin-bottom: 6px;
    font-size: 1.7rem;
    overflow-wrap: anywhere;
  }
</style>
