import type { Range } from './offsets';

/** In characters. A short story is one page, and a novel is never laid out whole. */
export const pageLength = { min: 12_000, max: 40_000 };

/** Cuts a text into pages, at chapters where it can and never inside `keep`. */
export function paginate(text: string, chapterStarts: number[], keep?: Range): Range[] {
  const pages: Range[] = [];
  let start = 0;
  while (text.length - start > pageLength.max) {
    const [min, max] = [start + pageLength.min, start + pageLength.max];
    let end = chapterStarts.find((at) => at >= min && at <= max) ?? lastBreak(text, min, max);
    if (keep && keep.start < end && end < keep.end) end = keep.end;
    pages.push({ start, end });
    start = end;
  }
  if (start < text.length || pages.length === 0) pages.push({ start, end: text.length });
  return pages;
}

function lastBreak(text: string, min: number, max: number): number {
  const stretch = text.slice(min, max);
  for (const gap of ['\n\n', '\n', '. ', ' ']) {
    const at = stretch.lastIndexOf(gap);
    if (at >= 0) return min + at + gap.length;
  }
  const splitsPair = (text.codePointAt(max - 1) ?? 0) > 0xffff;
  return splitsPair ? max - 1 : max;
}

export function paragraphs(text: string, page: Range): Range[] {
  const found = text.slice(page.start, page.end).matchAll(/[^\n].*?(?=\n\n|\n?$)/gs);
  return Array.from(found, ({ 0: words, index }) => ({
    start: page.start + index,
    end: page.start + index + words.length,
  }));
}
