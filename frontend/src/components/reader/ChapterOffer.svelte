<script lang="ts">
  import { onDestroy } from 'svelte';
  import { headingOf } from '../../lib/chapters';
  import { count, number } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Chapter, StoryDocument } from '../../types';
  import Dialog from '../Dialog.svelte';
  import PartName from './PartName.svelte';

  interface Props {
    story: StoryDocument;
    offered: Chapter[];
    ongone: () => void;
  }

  const { story, offered, ongone }: Props = $props();
  const { chapters } = getApp();
  let looking = $state(false);
  onDestroy(() => ongone());
</script>

<div role="group" aria-label="Better chapters" class="small">
  <p>Better chapters were found for this story.</p>
  <span>
    <button class="button quiet" onclick={() => (looking = true)}>Look at them</button>
    <button class="button quiet" onclick={() => chapters.answerOffer(story, false)}>
      Keep mine
    </button>
  </span>
</div>

{#if looking}
  <Dialog
    heading="{count(offered.length, 'chapter')} in place of {number(story.chapters.length)}"
    lead="Your citations, corrections and reading place are kept, and a spoiler limit moves no later."
    action="Take these chapters"
    refusal="Not now"
    onconfirm={() => chapters.answerOffer(story, true)}
    onclose={() => (looking = false)}
  >
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <ol tabindex="0" aria-label="Chapters on offer">
      {#each offered as chapter, i (i)}
        <li><PartName heading={headingOf(chapter, i)} number={i + 1} /></li>
      {/each}
    </ol>
  </Dialog>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding: 4px 14px 4px calc(var(--gutter) - 8px);
    border-bottom: 1px solid var(--line);
    background: var(--paper);
  }

  p {
    padding: 4px 8px 2px;
  }

  .button.quiet {
    color: var(--accent);
  }

  ol {
    display: grid;
    gap: 6px;
    max-height: 42vh;
    margin: 0;
    padding: 10px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    list-style: none;
  }
</style>
