import type { Character } from '../types';
import { toIndices, type Range } from './offsets';

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const isLetter = (character: string) => /\p{L}/u.test(character);

/**
 * Finds a character's mentions in a text that may have been edited since. They are saved
 * without their words, so a place counts only while it holds whole words of one of the names.
 */
export function mentionsIn(
  text: string,
  { name, aliases = [], mentions }: Pick<Character, 'name' | 'aliases' | 'mentions'>,
): Range[] {
  const known = new Set([name, ...aliases].flatMap(wordsOf));
  const edges = toIndices(
    text,
    mentions.flatMap(({ start, end }) => [start, end]),
  );
  return mentions
    .map((_, i) => ({ start: edges[2 * i] ?? 0, end: edges[2 * i + 1] ?? 0 }))
    .filter(({ start, end }) => {
      if (isLetter(text.charAt(start - 1)) || isLetter(text.charAt(end))) return false;
      const found = text.slice(start, end);
      return isLetter(found.charAt(0)) && wordsOf(found).every((word) => known.has(word));
    });
}
