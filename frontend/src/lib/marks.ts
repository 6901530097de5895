import type { Line } from '../types';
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

/** In characters: little enough that the first mark shows in the narrowest list. */
const leadIn = 40;

/** Cuts a line that a search found, and drops the words long before its first mark. */
export function linePieces({ text, start, marks }: Line): Piece[] {
  const edges = toIndices(
    text,
    marks.flatMap((mark) => [mark.start - start, mark.end - start]),
  );
  const ranges = marks.map((_, i) => ({ start: edges[2 * i] ?? 0, end: edges[2 * i + 1] ?? 0 }));
  const first = ranges[0]?.start ?? 0;
  if (first <= leadIn) return pieces(text, { start: 0, end: text.length }, ranges);
  const gap = text.slice(first - leadIn, first).search(/\s/);
  const from = gap < 0 ? first : first - leadIn + gap + 1;
  return [{ start: 0, text: '…' }, ...pieces(text, { start: from, end: text.length }, ranges)];
}
