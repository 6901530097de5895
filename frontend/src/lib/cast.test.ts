import { expect, test } from 'vitest';
import { mentionsIn } from './cast';

const text = '🦊 Zoë Hart came in. “Zoë!” cried the miller.';
const zoe = {
  name: 'Zoë Hart',
  aliases: ['Zoë'],
  mentions: [
    { start: 5, end: 14 },
    { start: 27, end: 31 },
  ],
};
const marked = (text: string) =>
  mentionsIn(text, zoe).map(({ start, end }) => text.slice(start, end));

test('every mention is found in the text that it was counted in', () => {
  expect(marked(text)).toEqual(['Zoë Hart', 'Zoë']);
});

test('a mention that an edit has moved or replaced marks nothing', () => {
  expect(marked(`Then ${text}`)).toEqual([]);
  expect(marked(text.replace('Zoë!', 'Anna!'))).toEqual(['Zoë Hart']);
  expect(marked(text.replace('Zoë!', 'Zoëlla!'))).toEqual(['Zoë Hart']);
  expect(marked(text.replace('Zoë Hart', 'John Hart'))).toEqual(['Zoë']);
});
