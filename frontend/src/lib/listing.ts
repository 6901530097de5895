import type { Story } from '../types';
import type { ReadingState } from './reading';

/** In words, with the end exclusive. The bounds are those of the usual fiction awards. */
export const lengths = {
  flash: { name: 'Flash', note: 'under 1,000 words', min: 0, max: 1000 },
  short: { name: 'Short stories', note: 'under 7,500', min: 1000, max: 7500 },
  novelette: { name: 'Novelettes', note: 'under 17,500', min: 7500, max: 17_500 },
  novella: { name: 'Novellas', note: 'under 40,000', min: 17_500, max: 40_000 },
  novel: { name: 'Novels', note: '40,000 or more', min: 40_000, max: Infinity },
};

export type Length = keyof typeof lengths;

/** An empty part lets every story through. */
export interface Filter {
  genre: string;
  label: string;
  length: Length | '';
  state: ReadingState | '';
}

export function passes(story: Story, { genre, label, length, state }: Filter) {
  const { genres, labels, words } = story;
  return (
    (!state || story.state === state) &&
    (!genre || genres.includes(genre)) &&
    (!label || labels.includes(label)) &&
    (!length || (words >= lengths[length].min && words < lengths[length].max))
  );
}

const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

const orders = {
  title: () => 0,
  author: (a, b) => Number(!a.author) - Number(!b.author) || compare(a.author, b.author),
  shortest: (a, b) => a.words - b.words,
  longest: (a, b) => b.words - a.words,
  newest: (a, b) => Date.parse(b.added_at) - Date.parse(a.added_at),
  oldest: (a, b) => Date.parse(a.added_at) - Date.parse(b.added_at),
} satisfies Record<string, (a: Story, b: Story) => number>;

export type Order = keyof typeof orders;

/** Ties go by title, and stories with no author come last. */
export function sorted(stories: Story[], order: Order): Story[] {
  return stories.toSorted((a, b) => orders[order](a, b) || compare(a.title, b.title));
}

export const matches = (text: string, search: string) =>
  text.toLowerCase().includes(search.trim().toLowerCase());

/** Drops case and accents, and makes curly apostrophes straight. */
const plain = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();

/** What a story can be found by without its text. */
export const namesOf = ({ title, author, row_id = '' }: Story) =>
  plain(`${title} ${author} ${row_id}`);

/** Returns a test of whether such names hold every word of a search. */
export function nameMatcher(search: string): (names: string) => boolean {
  const words = plain(search).match(/[^\s"“”]+/g) ?? [];
  return (names) => words.length > 0 && words.every((word) => names.includes(word));
}

/** Splits the names that some of the lists hold from those that all of them do. */
export function shared(lists: string[][]): { all: string[]; some: string[] } {
  const names = [...new Set(lists.flat())];
  const all = names.filter((name) => lists.every((list) => list.includes(name)));
  return { all, some: names.filter((name) => !all.includes(name)) };
}

/** The ids from one to another, in either direction. Just `to`, if `from` is not listed. */
export function between(ids: string[], from: string | undefined, to: string): string[] {
  const [start, end] = [from === undefined ? -1 : ids.indexOf(from), ids.indexOf(to)];
  if (start < 0 || end < 0) return [to];
  return ids.slice(Math.min(start, end), Math.max(start, end) + 1);
}
