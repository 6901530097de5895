import { expect, test } from 'vitest';
import type { Claim, Story } from '../types';
import { describeCoverage, isUnderWay, mayBeSpoilt, paragraphsOf } from './guide';

const lengths = (chapters: string) =>
  paragraphsOf(
    Array.from(
      chapters,
      (chapter) => ({ text: '', support: { chapter: Number(chapter) } }) as Claim,
    ),
  ).map(({ length }) => length);

test('a paragraph ends with a chapter once it is long enough, or else when it is full', () => {
  expect(lengths('')).toEqual([]);
  expect(lengths('1122223')).toEqual([6, 1]);
  expect(lengths('11111111111')).toEqual([9, 2]);
});

test('the coverage says whether all of the words have notes', () => {
  expect(describeCoverage({ words_read: 900, words_total: 2000 })).toContain('900 of 2,000 words');
  expect(describeCoverage({ words_read: 2000, words_total: 2000 })).toContain('all 2,000 words');
});

test('only an unfinished story with no limit needs guarding by its reading place', () => {
  expect(mayBeSpoilt({ state: 'unread' } as Story)).toBe(true);
  expect(mayBeSpoilt({ state: 'reading', spoiler_limit: 2 } as Story)).toBe(false);
  expect(mayBeSpoilt({ state: 'finished' } as Story)).toBe(false);
});

test('a story is under way from its place or its limit, and not from a mark alone', () => {
  expect(isUnderWay({ state: 'reading', position: 9 } as Story)).toBe(true);
  expect(isUnderWay({ state: 'unread', spoiler_limit: 2, spoiler_end: 9 } as Story)).toBe(true);
  expect(isUnderWay({ state: 'reading' } as Story)).toBe(false);
  expect(isUnderWay({ state: 'finished', position: 9 } as Story)).toBe(false);
});
