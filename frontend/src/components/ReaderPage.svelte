<script lang="ts">
  import { paragraphs } from '../lib/pages';
  import { getApp } from '../state/app.svelte';
  import type { Book } from '../state/reader.svelte';

  const { book }: { book: Book } = $props();
  const { reader } = getApp();
  const page = $derived(book.pages[reader.pageIndex] ?? { start: 0, end: 0 });
  const shown = $derived(paragraphs(book.story.text, page, book.mark));

  // An opening chapter may have a title that is not in the text.
  const isTitle = (start: number, words: string) =>
    book.chapters.some((chapter) => chapter.start === start && chapter.title === words);

  function scrollToPlace(scroller: HTMLElement) {
    const { at } = reader.place;
    // A fallback font would break the lines elsewhere.
    void document.fonts.load('1em "Literata Variable"').then(() => {
      const mark = at === book.mark?.start ? scroller.querySelector('mark') : null;
      if (mark) mark.scrollIntoView({ block: 'center' });
      else if (at === page.start) scroller.scrollTo(0, 0);
      else scroller.querySelector(`[data-start="${at}"]`)?.scrollIntoView();
      if (!(document.activeElement instanceof HTMLSelectElement)) scroller.focus();
    });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section aria-label="Text of {book.story.title}" tabindex="0" {@attach scrollToPlace}>
  <div>
    {#each shown as { start, before, marked, after } (start)}
      <svelte:element
        this={isTitle(start, before + marked + after) ? 'h3' : 'p'}
        data-start={start}
      >
        {before}{#if marked}<mark>{marked}</mark>{/if}{after}
      </svelte:element>
    {/each}
  </div>
</section>

<style>
  section {
    flex: 1;
    padding: 28px var(--gutter) 56px;
    overflow-y: auto;
    outline: none;
    font: 1.03rem/1.7 var(--serif);
  }

  section:focus-visible {
    box-shadow: inset 2px 0 var(--accent);
  }

  div {
    max-width: 34em;
    margin-inline: auto;
  }

  p,
  h3 {
    margin-bottom: 0.9em;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  h3 {
    font-size: 1.25rem;
    scroll-margin-top: 28px;
  }

  h3:not(:first-child) {
    margin-top: 1.8em;
  }

  mark {
    padding-block: 0.06em;
    border-radius: 3px;
    background: var(--mark);
    color: inherit;
  }
</style>
