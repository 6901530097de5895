<script lang="ts">
  import { untrack } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import SetupCard from '../setup/SetupCard.svelte';
  import DraftOffers from './DraftOffers.svelte';
  import EmptyShelf from './EmptyShelf.svelte';
  import FailedFiles from './FailedFiles.svelte';
  import Filters from './Filters.svelte';
  import LibraryHeader from './LibraryHeader.svelte';
  import ListBar from './ListBar.svelte';
  import SearchBox from './SearchBox.svelte';
  import SearchNote from './SearchNote.svelte';
  import StoryList from './StoryList.svelte';
  import UndoOffer from './UndoOffer.svelte';

  const { browser, guides, imports, library, models, spoilers } = getApp();
  const empty = $derived(library.stories.length === 0);
  let scroller = $state<HTMLElement>();
  let [topHeight, toolsHeight] = $state([0, 0]);

  // An edit, a search or the watcher may take ticked stories out of sight.
  $effect(() => {
    if (!browser.search.running) browser.selection.dropHidden();
  });

  // A pitch changes with its text and its limit, and is settled when its guide ends.
  const pitchSources = $derived(
    browser.detailed && [spoilers.changes, spoilers.summary, guides.jobs[0]?.id].join(),
  );
  $effect(() => {
    if (pitchSources) untrack(guides.refreshPitches);
  });

  // A button that settles a failure, an offer or an empty search goes with it, and would take the focus along.
  let focused: Element | undefined;
  $effect(() => {
    const listed = imports.failures.length + library.drafts.length + browser.shown.length;
    if (listed === 0 || focused?.isConnected !== false || document.activeElement !== document.body)
      return;
    focused = undefined;
    const next = scroller?.querySelector<HTMLElement>('.top li button');
    if (next) next.focus();
    else untrack(() => browser.goTo(browser.cursorIndex));
  });
  function onfocusin({ target }: FocusEvent) {
    // The list looks after its own rows, which come and go as it scrolls.
    focused =
      target instanceof Element && !target.closest('[aria-label="Stories"]') ? target : undefined;
  }
</script>

<div
  class={['view', { fading: !empty }]}
  bind:this={scroller}
  {onfocusin}
  style:--tools="{toolsHeight}px"
>
  <div class={['top column', { empty }]} bind:offsetHeight={topHeight}>
    <LibraryHeader />
    {#if models.needAttention}<SetupCard compact={!empty} />{/if}
    {#if imports.failures.length > 0}<FailedFiles />{/if}
    {#if library.drafts.length > 0}<DraftOffers />{/if}
    {#if empty}<EmptyShelf />{/if}
  </div>
  {#if !empty}
    <div class="tools column" bind:offsetHeight={toolsHeight}>
      <div class="finding"><SearchBox /><Filters /></div>
      <ListBar />
    </div>
    <div class="column">
      {#if scroller}<StoryList {scroller} above={topHeight} covered={toolsHeight} />{/if}
      <SearchNote />
    </div>
  {/if}
</div>
<UndoOffer />

<style>
  .top {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding-block: var(--above-title) 2px;
  }

  .empty {
    min-height: 100%;
  }

  .tools {
    position: sticky;
    z-index: 1;
    top: 0;
    padding-top: 10px;
    background: var(--paper);
  }

  .finding {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
  }
</style>
