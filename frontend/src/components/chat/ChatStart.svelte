<script lang="ts">
  import { nameOrCount } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import EmptyShelf from '../library/EmptyShelf.svelte';
  import SetupCard from '../setup/SetupCard.svelte';
  import Suggestions from './Suggestions.svelte';

  const { chat, library, models } = getApp();
  const subject = $derived.by(() => {
    const { stories, genre, label } = chat.scope.current;
    const held = stories?.flatMap((id) => library.find(id) ?? []);
    if (held) return held.length > 0 ? nameOrCount(held) : 'a removed story';
    return ['your', genre, 'stories', label && `labelled “${label}”`].filter(Boolean).join(' ');
  });
  const lead = $derived(
    chat.scope.story
      ? `Ask what happens and why, ${models.quotesOnly ? '' : 'for a summary, '}or who is in it.`
      : `Name a story, look for one, ${models.quotesOnly ? 'or count them' : 'count them or compare two'}.`,
  );
</script>

<div class="start column">
  {#if models.needAttention && !(models.quotesOnly && library.stories.length > 0)}
    <SetupCard />
  {:else if library.stories.length === 0}
    <EmptyShelf />
  {:else}
    <header>
      <h2>Ask about {subject}</h2>
      <p class="soft">{lead} Answers point to their source.</p>
    </header>
    <Suggestions />
  {/if}
</div>

<style>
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
