import { expect, test } from 'vitest';
import type { StoryDocument } from '../types';
import { findChapter, isHeading, layOut } from './book';
import { paragraphs } from './pages';

test('headings are the opening paragraphs that a chapter’s title is made of', () => {
  const opening = 'It began in a café.\n\n';
  const text = `${opening}BOOK TWO\n\nCHAPTER I\n\nIt went on.\n\n${'And on. '.repeat(50)}\n\nI`;
  const second = new TextEncoder().encode(opening).length;
  const chapters = [
    { title: 'Opening', start: 0, end: second },
    { title: 'CHAPTER I (BOOK TWO)', start: second, end: text.length + 1 },
  ];
  const book = layOut({ text, chapters } as StoryDocument);
  const headings = paragraphs(text, { start: 0, end: text.length }).filter((one) =>
    isHeading(book, one),
  );
  expect(headings.map(({ start, end }) => text.slice(start, end))).toEqual([
    'BOOK TWO',
    'CHAPTER I',
  ]);
});

test('a listed chapter is followed by its heading, unless that is gone or repeated', () => {
  const chapters = ['Fog', 'I', 'Rain', 'I'].map((title, i) => ({ title, start: i, end: i + 1 }));
  const book = layOut({ text: 'abcd', chapters } as StoryDocument);
  expect(findChapter(book, { chapter: 4, text: 'I' })?.start).toBe(3);
  expect(findChapter(book, { chapter: 1, text: 'Rain' })?.start).toBe(2);
  expect(findChapter(book, { chapter: 1, text: 'I' })).toBeUndefined();
  expect(findChapter(book, { chapter: 1, text: 'Snow' })).toBeUndefined();
});
