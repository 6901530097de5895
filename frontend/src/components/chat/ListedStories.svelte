<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Listed } from '../../types';
  import Action from '../Action.svelte';
  import Folded from './Folded.svelte';
  import Quotation from './Quotation.svelte';
  import { stayInView } from './showing';
  import StoryLine from './StoryLine.svelte';

  const { stories }: { stories: Listed[] } = $props();
  const { chat, library, reader } = getApp();
</script>

<Folded items={stories} first={stories[0]?.passage ? 3 : 6}>
  {#snippet children(shown: Listed[])}
    <ul aria-label="Listed stories">
      {#each shown as story (story.id)}
        <li>
          <div>
            <StoryLine
              {story}
              hint="Read the story"
              onclick={(event: Event) =>
                stayInView(event, reader.open({ id: story.id, title: story.title }))}
            />
            {#if library.find(story.id)}
              <Action
                icon="chat"
                label="Ask about {story.title}"
                words="never"
                onclick={() => chat.turnTo({ stories: [story.id] })}
              />
            {/if}
          </div>
          {#if story.reason}<p>{story.reason}</p>{/if}
          {#if story.passage}<Quotation passage={story.passage} kind="passage" />{/if}
        </li>
      {/each}
    </ul>
  {/snippet}
</Folded>

<style>
  li {
    --quote-lines: 3;
    --quote-padding: 4px 14px;
    padding-block: 8px;
    border-top: 1px solid var(--line);
  }

  div {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  div:not(:last-child),
  p {
    margin-bottom: 6px;
  }
</style>
