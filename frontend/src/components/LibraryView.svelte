<script lang="ts">
  import { count } from '../lib/format';
  import { getApp } from '../state/app.svelte';
  import type { Story } from '../types';
  import ConfirmRemoval from './ConfirmRemoval.svelte';
  import EmptyShelf from './EmptyShelf.svelte';
  import GenreFilter from './GenreFilter.svelte';
  import Icon from './Icon.svelte';
  import SetupCard from './SetupCard.svelte';
  import StoryRow from './StoryRow.svelte';
  import TagEditor from './TagEditor.svelte';

  const app = getApp();
  const { library, models } = app;
  const words = $derived(library.stories.reduce((sum, story) => sum + story.words, 0));
  let removing = $state.raw<Story>();
  let tagging = $state.raw<Story>();
</script>

<div class="view">
  <div class="column">
    <header>
      <h1>Library</h1>
      {#if library.stories.length > 0}
        <p class="soft one-line">
          {count(library.stories.length, 'story', 'stories')}
          <span class="words">· {count(words, 'word')}</span>
        </p>
        <button class="button" title="Add stories (Ctrl+O)" onclick={() => library.chooseFiles()}>
          <Icon name="plus" /> Add stories
        </button>
      {/if}
    </header>
    {#if models.needAttention}<SetupCard />{/if}
    {#if library.stories.length > 0}
      {#if library.genres.length > 0}<GenreFilter />{/if}
      <ul aria-label="Stories">
        {#each library.filtered as story (story.id)}
          <StoryRow {story} ontag={() => (tagging = story)} onremove={() => (removing = story)} />
        {/each}
      </ul>
    {:else}
      <EmptyShelf />
    {/if}
  </div>
</div>

{#if tagging}<TagEditor story={tagging} onclose={() => (tagging = undefined)} />{/if}
{#if removing}
  <ConfirmRemoval
    story={removing}
    onconfirm={(story: Story) => app.removeStory(story.id)}
    onclose={() => (removing = undefined)}
  />
{/if}

<style>
  .view {
    flex: 1;
    overflow-y: auto;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: 14px;
    min-height: 100%;
    padding-top: clamp(16px, 10vh - 44px, 44px);
  }

  header {
    display: flex;
    align-items: baseline;
    gap: 14px;
    min-height: 36px;
  }

  h1 {
    font-size: 1.7rem;
  }

  header button {
    align-self: center;
    margin-left: auto;
  }

  @container (width < 560px) {
    .words {
      display: none;
    }
  }
</style>
