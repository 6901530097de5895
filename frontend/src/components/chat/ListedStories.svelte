<script lang="ts">
  import { offersStories } from '../../lib/answer';
  import { count } from '../../lib/format';
  import { capitalise } from '../../lib/genres';
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import type { Answer, Listed } from '../../types';
  import Action from '../Action.svelte';
  import Icon from '../Icon.svelte';
  import Folded from './Folded.svelte';
  import Quotation from './Quotation.svelte';
  import { stayInView } from './showing';

  const { turn, answer, stories }: { turn: Turn; answer: Answer; stories: Listed[] } = $props();
  const { chat, library, reader } = getApp();
  const offered = $derived(offersStories(answer));

  function describe({ id, author, words }: Listed) {
    const genres = library.find(id)?.genres.map(capitalise).join(', ') ?? 'No longer on your shelf';
    return [author, count(words, 'word'), genres].filter(Boolean).join(' · ');
  }

  function choose(event: Event, { id, title }: Listed) {
    if (offered) void chat.conversation.amend(turn, { scope: { stories: [id] } });
    else void stayInView(event, reader.open({ id, title }));
  }
</script>

<Folded items={stories} first={stories[0]?.passage ? 3 : 6}>
  {#snippet children(shown: Listed[])}
    <ul aria-label={offered ? 'Stories to choose from' : 'Listed stories'} style:--quote-lines="3">
      {#each shown as story (story.id)}
        <li>
          <div class="heading">
            <button
              class="story"
              title={offered ? 'Ask this of the story' : 'Read the story'}
              disabled={offered && !!chat.running}
              onclick={(event) => choose(event, story)}
            >
              <span class="words">
                <span class="title one-line">{story.title}</span>
                <span class="soft small one-line">{describe(story)}</span>
              </span>
              {#if offered}<Icon name="right" />{/if}
            </button>
            {#if !offered && library.find(story.id)}
              <Action
                icon="chat"
                label="Ask about {story.title}"
                words="never"
                onclick={() => chat.turnTo({ stories: [story.id] })}
              />
            {/if}
          </div>
          {#if story.passage}<Quotation
              passage={story.passage}
              kind="passage"
              --quote-padding="4px 14px"
            />{/if}
        </li>
      {/each}
    </ul>
  {/snippet}
</Folded>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding-block: 8px;
    border-top: 1px solid var(--line);
  }

  .heading,
  .story {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .story {
    flex: 1;
    min-width: 0;
    scroll-margin-block: 20px;
    text-align: left;
  }

  .story:enabled:hover {
    color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
  }

  .title {
    font: 600 0.97rem/1.45 var(--serif);
  }
</style>
