<script lang="ts">
  import { count } from '../lib/format';
  import { getApp } from '../state/app.svelte';
  import type { Story } from '../types';
  import GenreTag from './GenreTag.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    story: Story;
    ontag: () => void;
    onremove: () => void;
  }

  const { story, ontag, onremove }: Props = $props();
  const app = getApp();
  const facts = $derived([story.author, count(story.words, 'word')].filter(Boolean).join(' · '));
</script>

<li class={{ open: app.reader.request?.id === story.id }}>
  <button class="read" title={story.path} onclick={() => app.reader.open(story)}>
    <span class="unseen">Read</span>
    <span class="title one-line">{story.title}</span>
    <span class="soft small one-line">{facts}</span>
  </button>
  <GenreTag {story} onclick={ontag} />
  <button
    class="button quiet"
    aria-label="Ask about {story.title}"
    onclick={() => app.askAbout(story.id)}
  >
    <Icon name="chat" /> <span class="word">Ask</span>
  </button>
  <button class="button quiet" title="Remove" aria-label="Remove {story.title}" onclick={onremove}>
    <Icon name="remove" />
  </button>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 2px;
    border-top: 1px solid var(--line);
  }

  .read {
    position: relative;
    display: grid;
    flex: 1;
    gap: 1px;
    min-width: 0;
    padding-block: 11px;
    text-align: left;
  }

  .title {
    font: 500 1.08rem/1.4 var(--serif);
  }

  .read:hover .title,
  .open .title {
    color: var(--accent);
  }

  @container (width < 560px) {
    .word {
      display: none;
    }
  }
</style>
