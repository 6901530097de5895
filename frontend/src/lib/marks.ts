import type { Line, Passage } from '../types';
import { toIndices, type Range } from './offsets';

/** A run of text, with the mark that covers it if one does. */
export interface Piece {
  start: number;
  text: string;
  mark?: Range;
}

/** Returns the index of the first of some ordered ranges that ends after a place. */
export function firstAfter(ranges: Range[], at: number): number {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle]?.end ?? 0) > at) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Cuts a stretch of text at the edges of ordered marks, which may run past either end. */
export function pieces(text: string, { start, end }: Range, marks: Range[]): Piece[] {
  const all: Piece[] = [];
  let at = start;
  const cut = (to: number, mark?: Range) => {
    if (to <= at) return;
    all.push({ start: at, text: text.slice(at, to), mark });
    at = to;
  };
  for (let i = firstAfter(marks, start); at < end; i++) {
    const mark = marks[i];
    cut(Math.min(mark?.start ?? end, end));
    if (mark) cut(Math.min(mark.end, end), mark);
  }
  return all;
}

/** Turns marks, which are bytes of the whole story, into ranges of a passage's text. */
function rangesIn({ text, start }: Passage, marks: Line['marks']): Range[] {
  const edges = toIndices(
    text,
    marks.flatMap((mark) => [mark.start - start, mark.end - start]),
  );
  return marks.map((_, i) => ({ start: edges[2 * i] ?? 0, end: edges[2 * i + 1] ?? 0 }));
}

/** Cuts a whole passage at those of a quote's marks that lie within it. */
export function quotedPieces(passage: Passage, quote: Line | undefined): Piece[] {
  const marks = quote?.story_id === passage.story_id ? quote.marks : [];
  const within = marks.filter(({ start, end }) => passage.start <= start && end <= passage.end);
  return pieces(passage.text, { start: 0, end: passage.text.length }, rangesIn(passage, within));
}

/** In characters: little enough that the first mark shows in the narrowest list. */
const leadIn = 40;

/** Cuts a line that a search found, and drops the words long before its first mark. */
export function linePieces(line: Line): Piece[] {
  const { text } = line;
  const ranges = rangesIn(line, line.marks);
  const first = ranges[0]?.start ?? 0;
  if (first <= leadIn) return pieces(text, { start: 0, end: text.length }, ranges);
  const gap = text.slice(first - leadIn, first).search(/\s/);
  const from = gap < 0 ? first : first - leadIn + gap + 1;
  return [{ start: 0, text: '…' }, ...pieces(text, { start: from, end: text.length }, ranges)];
}
