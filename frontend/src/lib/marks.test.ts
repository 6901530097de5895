import { expect, test } from 'vitest';
import type { Line } from '../types';
import { linePieces, pieces, quotedPieces, type Piece } from './marks';

const show = (all: Piece[]) => all.map(({ text, mark }) => (mark ? `[${text}]` : text)).join('');
const bytes = (text: string) => new TextEncoder().encode(text).length;

function line(before: string, word: string, after: string): Line {
  const [text, start] = [before + word + after, 900];
  const marks = [{ start: start + bytes(before), end: start + bytes(before + word) }];
  const end = start + bytes(text);
  return { story_id: '1', title: 'Tale', chapter: 1, score: 1, start, end, text, marks };
}

test('marks are clipped to the stretch that is shown', () => {
  const marks = [
    [0, 1],
    [2, 4],
    [4, 5],
    [6, 9],
    [9, 10],
  ].map(([start = 0, end = 0]) => ({ start, end }));
  expect(show(pieces('0123456789', { start: 3, end: 8 }, marks))).toBe('[3][4]5[67]');
  expect(show(pieces('0123456789', { start: 1, end: 2 }, marks))).toBe('1');
});

test('a line’s marks are bytes of the whole story', () => {
  expect(show(linePieces(line('“Déjà” 🦊 ', 'café', ' noir')))).toBe('“Déjà” 🦊 [café] noir');
});

test('a quote’s marks show in the passages that hold them, and in no others', () => {
  const quote = line(`${'“Déjà” 🦊 '.repeat(9)}in the `, 'café', '.');
  expect(show(quotedPieces(quote, quote))).toBe(quote.text.replace('café', '[café]'));
  const tail = { ...quote, text: 'the café.', start: quote.end - bytes('the café.') };
  expect(show(quotedPieces(tail, quote))).toBe('the [café].');
  expect(show(quotedPieces({ ...tail, story_id: '2' }, quote))).toBe('the café.');
  expect(show(quotedPieces({ ...tail, start: 0, end: 10 }, quote))).toBe('the café.');
});

test('a late mark is brought into sight, from the start of a word', () => {
  expect(show(linePieces(line('rainfall '.repeat(20), 'fox', '.')))).toBe(
    `…${'rainfall '.repeat(4)}[fox].`,
  );
});
