import { expect, test } from 'vitest';
import { follow, locate, toIndices, toOffset } from './offsets';

const bytes = (text: string) => new TextEncoder().encode(text).length;

function passageOf(text: string, words: string) {
  const start = bytes(text.slice(0, text.lastIndexOf(words)));
  return { start, end: start + bytes(words), text: words };
}

test('byte offsets become indices for characters of every width', () => {
  const text = 'aé“🦊z';
  expect(toIndices(text, [0, 1, 3, 6, 10, 11, 99])).toEqual([0, 1, 2, 3, 5, 6, 6]);
});

test('a repeated sentence is found where it was cited', () => {
  const text = 'Zoë ran. 🦊 Zoë ran.';
  expect(locate(text, passageOf(text, 'Zoë ran.'))).toEqual({ start: 12, end: 20 });
});

test('a sentence that an edit moved is followed', () => {
  const cited = passageOf('One. Two.', 'Two.');
  expect(locate('Nought. One. Two.', cited)).toEqual({ start: 13, end: 17 });
});

test('nothing is marked when an edit removed the sentence or left it ambiguous', () => {
  const cited = passageOf('One. Two.', 'Two.');
  expect(locate('One. Six.', cited)).toBeUndefined();
  expect(locate('Two. One. Two.', cited)).toBeUndefined();
});

test('an index survives the trip to bytes and back', () => {
  const text = '“Déjà” 🦊 vu';
  expect(toOffset(text, text.indexOf('vu'))).toBe(18);
  expect(toIndices(text, [18])).toEqual([text.indexOf('vu')]);
});

test('a place follows its words into the next draft, or else stays where it was', () => {
  const before = 'First.\n\nThe tide came in.';
  expect(follow(before, `New.\n\n${before}`, 8)).toBe(14);
  expect(follow(before, 'First.\n\nThe moon rose.', 8)).toBe(8);
  expect(follow(before, 'Gone.', 8)).toBe(4);
});
