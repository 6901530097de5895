import { expect, test } from 'vitest';
import type { StoryDocument } from '../types';
import { isHeading, layOut } from './book';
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
