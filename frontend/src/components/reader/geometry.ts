import type { Range } from '../../lib/offsets';

/** Each paragraph on the page holds its text exactly, and says where that starts. */
const paragraphsIn = (page: HTMLElement) => [...page.querySelectorAll<HTMLElement>('[data-start]')];

export function rangeOf(paragraph: HTMLElement): Range {
  const start = Number(paragraph.dataset.start);
  return { start, end: start + paragraph.textContent.length };
}

/** The first paragraph with at least a line in sight. */
export function topParagraph(page: HTMLElement): HTMLElement | undefined {
  const edge = page.getBoundingClientRect().top + 24;
  return paragraphsIn(page).find((paragraph) => paragraph.getBoundingClientRect().bottom > edge);
}

/** The paragraph that holds a place, or else the next one. */
export function paragraphAt(page: HTMLElement, at: number): HTMLElement | undefined {
  return paragraphsIn(page).find((paragraph) => rangeOf(paragraph).end > at);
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

/** Failing a selection: the passage or found paragraph that is in sight, or else the top one. */
export function quotable(page: HTMLElement, mark: Range | undefined): Range | undefined {
  const current = page.querySelector('mark.current');
  const [box, frame] = [current?.getBoundingClientRect(), page.getBoundingClientRect()];
  const inSight = box && box.bottom > frame.top && box.top < frame.bottom;
  let prose: Element | undefined = topParagraph(page);
  while (prose?.matches('h3') && prose.nextElementSibling) prose = prose.nextElementSibling;
  const paragraph = inSight ? current?.parentElement : prose;
  const fallback = paragraph instanceof HTMLElement ? rangeOf(paragraph) : undefined;
  return selected(page) ?? (inSight ? mark : undefined) ?? fallback;
}
