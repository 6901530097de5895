<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Icon from '../Icon.svelte';
  import SpoilerLimit from '../SpoilerLimit.svelte';
  import GenreTag from './GenreTag.svelte';
  import MatchingLines from './MatchingLines.svelte';
  import StatePicker from './StatePicker.svelte';
  import StoryDetails from './StoryDetails.svelte';
  import StoryName from './StoryName.svelte';

  const { story, index, onfocus }: { story: Story; index: number; onfocus: () => void } = $props();
  const app = getApp();
  const { browser, library, reader } = app;
  const { selection } = browser;
  const selected = $derived(selection.has(story.id));
  // Tab visits one row, and the arrow keys go between them.
  const tabindex = $derived(index === browser.cursorIndex ? 0 : -1);

  function select({ shiftKey }: MouseEvent) {
    if (shiftKey) selection.stretch(story.id);
    else selection.toggle(story.id);
  }

  function open(event: MouseEvent) {
    if (event.shiftKey || event.ctrlKey || event.metaKey) select(event);
    else app.openHome(story.id);
  }

  function onfocusin() {
    browser.cursor = story.id;
    onfocus();
  }
</script>

<div
  role="listitem"
  aria-posinset={index + 1}
  aria-setsize={browser.shown.length}
  class={{ selected }}
  {onfocusin}
>
  <div class="row">
    <!-- A range may leave this box ticked, so the selection decides and not the click. -->
    <input
      type="checkbox"
      aria-label="Select {story.title}"
      {tabindex}
      checked={selected}
      onclick={(event) => {
        select(event);
        event.currentTarget.checked = selected;
      }}
    />
    <button class="name" title={story.path} {tabindex} onclick={open}>
      <span class="unseen">Open</span>
      <StoryName {story} open={reader.request?.id === story.id} />
    </button>
    {#if (story.version ?? 1) > 1}
      <button
        class="button quiet"
        title="History"
        aria-label="History of {story.title}"
        {tabindex}
        onclick={() => (library.historyOf = story.id)}
      >
        <Icon name="history" />
      </button>
    {/if}
    <span class={['limit small', { unset: !story.spoiler_limit }]}>
      <SpoilerLimit {story} {tabindex} compact />
    </span>
    <span class={['state small', { unset: story.state === 'unread' && !browser.detailed }]}>
      <StatePicker stories={[story]} {tabindex} inRow spelt={browser.detailed} />
    </span>
    <GenreTag {story} {tabindex} onclick={() => browser.edit('tag', [story])} />
    <button
      class="button quiet"
      title="Go straight to the text"
      aria-label="Read {story.title}"
      {tabindex}
      onclick={() => reader.open(story)}
    >
      <Icon name="book" />
    </button>
    <button
      class="button quiet"
      title="Ask about this story"
      aria-label="Ask about {story.title}"
      {tabindex}
      onclick={() => app.askAbout({ stories: [story.id] })}
    >
      <Icon name="chat" />
    </button>
  </div>
  {#if browser.detailed}<StoryDetails {story} {tabindex} />{/if}
  <MatchingLines lines={browser.linesOf(story.id)} {tabindex} />
</div>

<style>
  [role='listitem'] {
    border-bottom: 1px solid var(--line);
    scroll-margin-top: var(--tools);
    -webkit-user-select: none;
    user-select: none;
  }

  .selected {
    background: var(--tint);
  }

  .row {
    display: flex;
    align-items: center;
  }

  .limit,
  .state {
    flex: none;
    margin-right: 4px;
  }

  .row:not(:hover, :focus-within) .unset {
    opacity: 0;
  }

  /* Beside the reader, the title needs the room. */
  @container (width < 560px) {
    .limit.unset,
    .limit :global(.one-line),
    .state :global(:is(.one-line, .one-line + svg)) {
      display: none;
    }
  }

  input {
    margin-inline: 6px;
  }

  .name {
    position: relative;
    display: grid;
    flex: 1;
    gap: 1px;
    min-width: 0;
    padding: 9px 7px;
    border-radius: 6px;
    outline-offset: -2px;
    text-align: left;
  }

  .name:hover {
    color: var(--accent);
  }
</style>
