import { expect, test } from 'vitest';
import type { Answer, Listed, Passage } from '../types';
import {
  byStory,
  cautionsOf,
  claimPieces,
  notesOf,
  offersTable,
  plainText,
  rewording,
} from './answer';

const passage = (title: string, text: string) => ({ story_id: title, title, text }) as Passage;
const answer = (parts: Partial<Answer>) =>
  ({ answer: 'In a jar.', citations: [], ...parts }) as Answer;
const support = passage('The Key', 'She hid it in a jar.');

test('misquoted words are marked where they are quoted, and nowhere else', () => {
  const cut = claimPieces({ text: 'He ran home and said “home”. ', misquoted: ['home'] });
  expect(cut.map(({ text, mark }) => (mark ? `[${text}]` : text)).join('')).toBe(
    'He ran home and said “[home]”.',
  );
});

test('an answer is cautioned once for what lacks support, and for each misquotation', () => {
  const sentences = [{ text: 'A. ', support, misquoted: ['never'] }, { text: 'B.' }];
  expect(cautionsOf(answer({ sentences: [{ text: 'A.', support }] }))).toEqual([]);
  expect(cautionsOf(answer({ sentences: [{ text: 'B.' }], unsupported: true }))).toHaveLength(1);
  expect(cautionsOf(answer({ sentences, truncated: true }))).toEqual([
    expect.stringContaining('the underlined sentence'),
    expect.stringContaining('“never” is not a quotation'),
    expect.stringContaining('cut off'),
  ]);
});

test('a summary says once how much of the text it rests on', () => {
  const coverage = { words_read: 1100, words_total: 59_000 };
  const notes = ['Written from 1,100 of its 59,000 words.'];
  expect(notesOf(answer({ coverage }))).toEqual(['Rests on 1,100 of 59,000 words.']);
  expect(notesOf(answer({ coverage, notes }))).toEqual(notes);
});

test('a rewording is shown only if its words differ', () => {
  expect(rewording('why did she go', answer({ understood: 'Why did she go?' }))).toBe('');
  expect(rewording('And why?', answer({ understood: 'Why did Marta go?' }))).toBe(
    'Why did Marta go?',
  );
});

test('a table is offered only where one could be made', () => {
  expect(offersTable(answer({ route: 'each', kind: 'help' }))).toBe(true);
  expect(offersTable(answer({ route: 'each', kind: 'not_found' }))).toBe(false);
  expect(offersTable(answer({ route: 'help', kind: 'help' }))).toBe(false);
});

test('passages are grouped by story in the order that they come', () => {
  const [b1, a, b2] = [passage('B', '1'), passage('A', '2'), passage('B', '3')];
  expect(byStory([b1, a, b2])).toEqual([[b1, b2], [a]]);
});

test('a copy has the lists and the evidence, but no mere closest sentence', () => {
  const stories = [{ title: 'The Key', author: 'Ann' }, { title: 'Owl' }] as Listed[];
  expect(plainText(answer({ stories, citations: [support] }))).toBe(
    'In a jar.\n\nThe Key, by Ann\nOwl\n\n“She hid it in a jar.” (The Key)',
  );
  expect(plainText(answer({ citations: [support], unsupported: true }))).toBe('In a jar.');
});

test('a quoted answer is copied as a quotation, alone or in a table', () => {
  const quoted = answer({ quoted: true, quote: { ...support, marks: [] }, citations: [support] });
  expect(plainText(quoted)).toBe('“She hid it in a jar.” (The Key)');
  const rows = [{ story_id: '1', title: 'The Key', answer: quoted }];
  expect(plainText(answer({ answer: 'Done.', rows }))).toBe(
    'Done.\n\nThe Key: “She hid it in a jar.”',
  );
});
