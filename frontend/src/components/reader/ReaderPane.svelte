<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import { partAt } from '../../lib/book';
  import { count } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import Action from '../Action.svelte';
  import Meter from '../Meter.svelte';
  import SpoilerLimit from '../SpoilerLimit.svelte';
  import ChapterList from './ChapterList.svelte';
  import ChapterOffer from './ChapterOffer.svelte';
  import CopyQuotation from './CopyQuotation.svelte';
  import CorrectionBar from './CorrectionBar.svelte';
  import FindBar from './FindBar.svelte';
  import MentionBar from './MentionBar.svelte';
  import NameOffer from './NameOffer.svelte';
  import ReaderNav from './ReaderNav.svelte';
  import ReaderPage from './ReaderPage.svelte';
  import ReaderWarning from './ReaderWarning.svelte';
  import WayBack from './WayBack.svelte';

  const app = getApp();
  const { chapters, library, reader, statistics } = app;
  const { book, problem, request } = $derived(reader);
  const story = $derived(library.find(request?.id));
  const reached = $derived(book && partAt(book, reader.top)?.number);
  const title = $derived((story ?? book?.story ?? request)?.title ?? '');
  let page = $state<HTMLElement>();

  $effect(() => void (book && chapters.review(book.story)));

  /** Keeps the focus from falling to nowhere when a bar, the offer or the chapters close. */
  async function backToText() {
    await tick();
    if (document.activeElement === document.body) page?.focus();
  }

  // Each story may be opened from somewhere else, so the last such place is the one to return to.
  let opener = document.activeElement;
  function onfocusin({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: Element }) {
    if (relatedTarget instanceof Element && !currentTarget.contains(relatedTarget))
      opener = relatedTarget;
  }
  onDestroy(() => {
    const elsewhere = document.activeElement?.closest('main, nav');
    if (!elsewhere && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  });
</script>

<aside aria-label="Reader" {onfocusin}>
  <header>
    <div>
      <h2 class="one-line" {title}>{title}</h2>
      <p class="soft small one-line">
        {book && [book.story.author, count(book.story.words, 'word')].filter(Boolean).join(' · ')}
      </p>
    </div>
    {#if book}
      <Action
        icon="search"
        label="Find"
        keys="Ctrl+F"
        words="never"
        onclick={() => reader.finder.open()}
      />
      <CopyQuotation {title} {page} />
      <Action
        icon="file"
        label="The story’s page"
        words="never"
        onclick={() => app.openHome(book.story.id)}
      />
      <Action
        icon="chart"
        label="Statistics"
        words="never"
        onclick={() => statistics.open({ id: book.story.id, title })}
      />
    {/if}
    <Action
      icon="close"
      label="Close the reader"
      keys="Esc"
      words="never"
      onclick={() => reader.close()}
    />
    {#if story}<span class="limit small"><SpoilerLimit {story} {reached} /></span>{/if}
  </header>
  <ReaderWarning />
  {#if book}
    {#if chapters.offered}
      <ChapterOffer story={book.story} offered={chapters.offered} ongone={backToText} />
    {/if}
    {#if reader.finder.calls > 0}
      <FindBar ongone={backToText} />
    {:else if reader.mentions.character}
      {#key request}<MentionBar name={reader.mentions.character.name} ongone={backToText} />{/key}
    {/if}
    <div class="body">
      <ReaderPage {book} bind:scroller={page} />
      <NameOffer story={book.story} {page} />
      {#if reader.contentsShown}
        <ChapterList {book} ongone={backToText} />
      {:else if reader.left !== undefined && (reader.left > 0 || reader.top !== reader.place.at)}
        <WayBack left={reader.left} />
      {/if}
    </div>
    {#if reader.correcting}<CorrectionBar {book} {page} ongone={backToText} />{/if}
    <ReaderNav {book} />
  {:else if !problem}
    <div class="inset"><Meter label="Opening the story" /></div>
  {/if}
</aside>

<style>
  aside {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    width: 44%;
    border-left: 1px solid var(--line);
    background: var(--raised);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 10px 14px 6px var(--gutter);
    border-bottom: 1px solid var(--line);
  }

  header div {
    flex: 1;
    min-width: 0;
    margin-right: 8px;
  }

  .limit {
    display: flex;
    flex-basis: 100%;
    min-width: 0;
    margin-left: -8px;
  }

  h2 {
    font-size: 1.05rem;
    line-height: 1.4;
  }

  p {
    min-height: 1.5em;
  }

  .body {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .inset {
    padding: 16px var(--gutter) 0;
  }
</style>
