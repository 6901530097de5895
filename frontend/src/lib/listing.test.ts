import { expect, test } from 'vitest';
import type { Story } from '../types';
import { between, nameMatcher, namesOf, passes, shared, sorted, type Order } from './listing';

const story = (title: string, more: Partial<Story> = {}): Story => ({
  id: title,
  title,
  author: '',
  path: '',
  words: 10,
  genres: [],
  labels: [],
  state: 'unread',
  added_at: '2026-01-01T00:00:00Z',
  ...more,
});

test.each<[Order, string[]]>([
  ['title', ['Émile', 'tale 2', 'Tale 10']],
  ['author', ['Tale 10', 'tale 2', 'Émile']],
  ['shortest', ['Émile', 'Tale 10', 'tale 2']],
  ['longest', ['tale 2', 'Émile', 'Tale 10']],
  ['newest', ['Tale 10', 'Émile', 'tale 2']],
  ['oldest', ['tale 2', 'Émile', 'Tale 10']],
])('stories are ordered by %s as a person would order them', (order, titles) => {
  const stories = [
    story('Tale 10', { author: 'Abe', added_at: '2026-01-01T00:00:00.5Z' }),
    story('tale 2', { author: 'Zed', words: 99, added_at: '2026-01-01T01:00:00+02:00' }),
    story('Émile'),
  ];
  expect(sorted(stories, order).map(({ title }) => title)).toEqual(titles);
});

test('a story must pass every part of a filter', () => {
  const tale = story('Tale', { genres: ['horror'], labels: ['pass'], words: 7500 });
  const filter = { genre: 'horror', label: 'pass', length: 'novelette', state: 'unread' } as const;
  expect(passes(tale, filter)).toBe(true);
  expect(passes(tale, { genre: '', label: '', length: 'short', state: '' })).toBe(false);
  expect(passes(tale, { ...filter, label: 'shortlist' })).toBe(false);
  expect(passes(tale, { ...filter, state: 'finished' })).toBe(false);
});

test('names match word by word, whatever their case, accents and apostrophes', () => {
  const names = namesOf(story('The Miller’s Café', { author: 'Zoë Hart', row_id: 'S-104' }));
  for (const search of ["miller's cafe", 'HART zoe', 's-104', '"the miller"']) {
    expect(nameMatcher(search)(names), search).toBe(true);
  }
  for (const search of ['miller fox', '""']) expect(nameMatcher(search)(names), search).toBe(false);
});

test('labels that every story has are told from those that only some have', () => {
  expect(
    shared([
      ['a', 'b'],
      ['c', 'a'],
    ]),
  ).toEqual({ all: ['a'], some: ['b', 'c'] });
});

test('a range runs either way, and is one story if its start has gone', () => {
  const ids = ['a', 'b', 'c', 'd'];
  expect(between(ids, 'b', 'd')).toEqual(['b', 'c', 'd']);
  expect(between(ids, 'c', 'a')).toEqual(['a', 'b', 'c']);
  expect(between(ids, 'z', 'c')).toEqual(['c']);
});
