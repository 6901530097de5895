import type { Passage } from '../types';

/** String indices, with the end exclusive. */
export interface Range {
  start: number;
  end: number;
}

/** Turns ascending UTF-8 byte offsets, as the back end counts, into string indices. */
export function toIndices(text: string, offsets: number[]): number[] {
  let index = 0;
  let bytes = 0;
  return offsets.map((offset) => {
    while (bytes < offset && index < text.length) {
      const point = text.codePointAt(index) ?? 0;
      bytes += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
      index += point < 0x10000 ? 1 : 2;
    }
    return index;
  });
}

/**
 * Finds a passage in a text that may have been edited since. Words that moved
 * are followed only if they occur once, so that the wrong ones are never marked.
 */
export function locate(
  text: string,
  passage: Pick<Passage, 'start' | 'end' | 'text'>,
): Range | undefined {
  const [start = 0, end = 0] = toIndices(text, [passage.start, passage.end]);
  if (text.slice(start, end) === passage.text) return { start, end };
  const moved = text.indexOf(passage.text);
  if (moved < 0 || text.includes(passage.text, moved + 1)) return undefined;
  return { start: moved, end: moved + passage.text.length };
}

/** Turns a string index into a UTF-8 byte offset. */
export function toOffset(text: string, index: number): number {
  return new TextEncoder().encode(text.slice(0, index)).length;
}

/** Finds a place in one draft again in the next, by the nearest copy of the words there. */
export function follow(before: string, after: string, at: number): number {
  const words = before.slice(at, at + 60);
  const found = [after.lastIndexOf(words, at), after.indexOf(words, at)].filter((i) => i >= 0);
  const [nearest] = found.sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
  return nearest ?? Math.min(at, Math.max(after.length - 1, 0));
}
