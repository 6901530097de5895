<script lang="ts">
  import { isHeading, type Book } from '../../lib/book';
  import { pieces } from '../../lib/marks';
  import { paragraphs } from '../../lib/pages';
  import { getApp } from '../../state/app.svelte';
  import { footInSight, lineBeforeInSight, scrollToLine, topLine } from './geometry';

  let { book, scroller = $bindable() }: { book: Book; scroller?: HTMLElement } = $props();
  const { reader } = getApp();
  const { finder, mentions } = reader;
  const { text } = $derived(book.story);
  const page = $derived(book.pages[reader.pageIndex] ?? { start: 0, end: 0 });
  const shown = $derived(paragraphs(text, page));
  const series = $derived(finder.searched ? finder : mentions.character && mentions);
  const marks = $derived(series?.hits ?? (book.mark ? [book.mark] : []));
  const current = $derived(series ? series.current : book.mark);
  /** Where the page last scrolled itself to, which is not the user reading on. */
  let placed: number | undefined;
  let width = 0;

  const endInSight = (section: HTMLElement) => footInSight(section) && page.end === text.length;

  /** Nobody need read the back matter to have finished. */
  function noticeEnding(section: HTMLElement) {
    const last = book.parts.at(-1);
    if (!last || last.isChapter || last.start > page.end) return;
    if (lineBeforeInSight(section, last.start)) reader.finish();
  }

  function scrollToPlace(section: HTMLElement) {
    const { at, marked, focus, toRead } = reader.place;
    placed = undefined;
    // A fallback font would break the lines elsewhere.
    void document.fonts.load('1em "Literata Variable"').then(() => {
      const mark = marked ? section.querySelector('mark.current') : null;
      if (mark) mark.scrollIntoView({ block: 'center' });
      else if (at === page.start) section.scrollTo(0, 0);
      else scrollToLine(section, at);
      [placed, width] = [section.scrollTop, section.clientWidth];
      if (focus) section.focus();
      if (toRead) noticeEnding(section);
      if (endInSight(section)) reader.placedAtEnd({ whole: page.start === 0 && placed === 0 });
    });
  }

  /** WebKit keeps the pixel offset when the lines break anew, and so loses the words. */
  function keepPlace(section: HTMLElement) {
    const observer = new ResizeObserver(() => {
      if (section.clientWidth === width || placed === undefined) return;
      width = section.clientWidth;
      if (reader.top > page.start) scrollToLine(section, reader.top);
      placed = section.scrollTop;
    });
    observer.observe(section);
    return () => observer.disconnect();
  }

  function onscroll() {
    if (scroller?.clientWidth !== width || placed === undefined || scroller.scrollTop === placed)
      return;
    placed = NaN; // scrolling back to the same spot counts too
    // The last lines can never be brought to the top.
    const top = endInSight(scroller) ? text.length : topLine(scroller);
    if (top !== undefined) reader.scrolledTo(top);
    noticeEnding(scroller);
  }

  function onkeydown({ key, shiftKey, altKey, ctrlKey }: KeyboardEvent) {
    if (shiftKey || altKey || ctrlKey) return;
    if (key === 'ArrowLeft') reader.turnPage(-1);
    if (key === 'ArrowRight') reader.turnPage(1);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it scrolls, and turns pages) -->
<section
  aria-label="Text of {book.story.title}"
  tabindex="0"
  inert={reader.contentsShown}
  bind:this={scroller}
  {onscroll}
  {onkeydown}
  {@attach scrollToPlace}
  {@attach keepPlace}
>
  <div>
    {#each shown as paragraph (paragraph.start)}
      <svelte:element this={isHeading(book, paragraph) ? 'h3' : 'p'} data-start={paragraph.start}>
        {#each pieces(text, paragraph, marks) as piece (piece.start)}{#if piece.mark}<mark
              class={{ current: piece.mark === current, found: series }}
            >
              {piece.text}
            </mark>{:else}{piece.text}{/if}{/each}
      </svelte:element>
    {/each}
  </div>
</section>

<style>
  section {
    height: 100%;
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
    scroll-margin-top: 14px;
    white-space: pre-wrap;
  }

  h3 {
    font-size: 1.25rem;
    scroll-margin-top: 28px;
  }

  :global(p) + h3 {
    margin-top: 1.8em;
  }

  mark {
    padding-block: 0.06em;
  }

  .found.current {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
