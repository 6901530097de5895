import { expect, test } from 'vitest';
import type { StoryDocument } from '../types';
import { headingAt, layOut, placeToRead } from './book';
import { chapterNamer, headingOf, partsOf, titleAndChapter } from './chapters';

const text = 'Café\n\nI\n\nRain\n\nFin é';
const story = (...chapters: [string, number, number][]) =>
  ({
    title: 'Café',
    text,
    chapters: chapters.map(([title, start, end]) => ({ title, start, end })),
  }) as StoryDocument;

test('a bare numeral or no title is called a chapter', () => {
  const titles = ['IV.', '', '2 (BOOK ONE)', 'I Go Home'];
  expect(titles.map((title, i) => headingOf({ title }, i))).toEqual([
    'Chapter IV.',
    'Chapter 2',
    'Chapter 2 (BOOK ONE)',
    'I Go Home',
  ]);
});

test('the text around the chapters is front and back matter', () => {
  const parts = partsOf(story(['I', 7, 10], ['Rain', 10, 16]));
  expect(parts.map(({ number, heading, start }) => [number, heading, start])).toEqual([
    [0, 'Front matter', 0],
    [1, 'Chapter I', 6],
    [2, 'Rain', 9],
    [3, 'Back matter', 15],
  ]);
  expect(partsOf(story(['', 0, 22]))).toHaveLength(1);
});

test('matter is named and read ahead from, though a lone chapter has no name', () => {
  const book = layOut(story(['I', 7, 16]));
  const places = [0, 8, text.length];
  expect(places.map((at) => headingAt(book, at))).toEqual([
    'Front matter',
    undefined,
    'Back matter',
  ]);
  expect(places.map((at) => placeToRead(book, at))).toEqual([0, 7, 16]);
});

test('passages are placed by heading, and by number only in older chats', () => {
  const names = (...passages: { chapter: number; heading?: string }[]) =>
    passages.map(chapterNamer(passages));
  expect(names({ chapter: 2, heading: 'Rain' }, { chapter: 1 })).toEqual(['Rain', '']);
  expect(names({ chapter: 2 }, { chapter: 1 })).toEqual(['chapter 2', 'chapter 1']);
  expect(['Rain', 'Café', ''].map((name) => titleAndChapter('Café', name))).toEqual([
    'Café, Rain',
    'Café',
    'Café',
  ]);
});
