import type { Range } from '../../lib/offsets';

/** Each paragraph on the page holds its text exactly, and says where that starts. */
const paragraphsIn = (page: HTMLElement) => [...page.querySelectorAll<HTMLElement>('[data-start]')];

export function rangeOf(paragraph: HTMLElement): Range {
  const start = Number(paragraph.dataset.start);
  return { start, end: start + paragraph.textContent.length };
}

/** A line that ends above this is as good as out of sight. */
const edgeOf = (page: HTMLElement) => page.getBoundingClientRect().top + 24;

/** The first paragraph with at least a line in sight. */
function topParagraph(page: HTMLElement): HTMLElement | undefined {
  const edge = edgeOf(page);
  return paragraphsIn(page).find((paragraph) => paragraph.getBoundingClientRect().bottom > edge);
}

/** Where the first line in sight starts. */
export function topLine(page: HTMLElement): number | undefined {
  const paragraph = topParagraph(page);
  if (!paragraph) return undefined;
  const edge = edgeOf(page);
  let { start, end } = rangeOf(paragraph);
  while (start < end) {
    const middle = (start + end) >> 1;
    if (boxAt(paragraph, middle).bottom > edge) end = middle;
    else start = middle + 1;
  }
  return start;
}

/** Whether the page's last line is in sight. A page that is not laid out has none. */
export function footInSight(page: HTMLElement): boolean {
  const last = paragraphsIn(page).at(-1);
  return !!last && last.getBoundingClientRect().bottom < page.getBoundingClientRect().bottom;
}

/** Whether the last line of the paragraph before a place is in sight. */
export function lineBeforeInSight(page: HTMLElement, at: number): boolean {
  const paragraph = paragraphsIn(page).findLast((one) => Number(one.dataset.start) < at);
  const bottom = paragraph?.getBoundingClientRect().bottom ?? Infinity;
  return edgeOf(page) < bottom && bottom < page.getBoundingClientRect().bottom;
}

/** Brings the line that holds a place to the top, or else the next paragraph. */
export function scrollToLine(page: HTMLElement, at: number) {
  const paragraph = paragraphsIn(page).find((paragraph) => rangeOf(paragraph).end > at);
  if (!paragraph) return page.scrollTo(0, page.scrollHeight);
  paragraph.scrollIntoView();
  if (at <= rangeOf(paragraph).start) return;
  const margin = parseFloat(getComputedStyle(paragraph).scrollMarginTop);
  page.scrollBy(0, boxAt(paragraph, at).top - page.getBoundingClientRect().top - margin);
}

/** The box of one character. Marks cut a paragraph's text into several nodes. */
function boxAt(paragraph: HTMLElement, at: number): DOMRect {
  const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  const character = document.createRange();
  let offset = at - rangeOf(paragraph).start;
  for (let node = texts.nextNode(); node instanceof Text; node = texts.nextNode()) {
    if (offset < node.length) {
      character.setStart(node, offset);
      character.setEnd(node, offset + 1);
      // WebKit gives the first character of a line an empty box on the line before too.
      return [...character.getClientRects()].at(-1) ?? paragraph.getBoundingClientRect();
    }
    offset -= node.length;
  }
  return paragraph.getBoundingClientRect();
}

/** The part of the page's text that is selected. */
export function selected(page: HTMLElement): Range | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const touched = paragraphsIn(page).filter((paragraph) => range.intersectsNode(paragraph));
  const [first, last] = [touched[0], touched.at(-1)];
  if (!first || !last) return undefined;
  const start = placeOf(first, range.startContainer, range.startOffset) ?? rangeOf(first).start;
  const end = placeOf(last, range.endContainer, range.endOffset) ?? rangeOf(last).end;
  return start < end ? { start, end } : undefined;
}

function placeOf(paragraph: HTMLElement, node: Node, offset: number) {
  if (!paragraph.contains(node)) return undefined;
  const before = document.createRange();
  before.setStart(paragraph, 0);
  before.setEnd(node, offset);
  return rangeOf(paragraph).start + before.toString().length;
}

/** The current mark, if any of it is in sight. */
function markInSight(page: HTMLElement): Element | undefined {
  const mark = page.querySelector('mark.current');
  const [box, frame] = [mark?.getBoundingClientRect(), page.getBoundingClientRect()];
  return mark && box && box.bottom > frame.top && box.top < frame.bottom ? mark : undefined;
}

/** The paragraph with the selection, or with the found words that keys alone can reach, or else the top one. */
export function chosenParagraph(page: HTMLElement): Range | undefined {
  const selection = selected(page);
  const found = markInSight(page)?.closest('.found')?.parentElement;
  const paragraph = selection
    ? paragraphsIn(page).find((one) => rangeOf(one).end > selection.start)
    : (found ?? topParagraph(page));
  return paragraph && rangeOf(paragraph);
}

/** Failing a selection: the passage or found paragraph that is in sight, or else the top one. */
export function quotable(page: HTMLElement, mark: Range | undefined): Range | undefined {
  const inSight = markInSight(page);
  let prose: Element | undefined = topParagraph(page);
  while (prose?.matches('h3') && prose.nextElementSibling) prose = prose.nextElementSibling;
  const paragraph = inSight ? inSight.parentElement : prose;
  const fallback = paragraph instanceof HTMLElement ? rangeOf(paragraph) : undefined;
  return selected(page) ?? (inSight ? mark : undefined) ?? fallback;
}
