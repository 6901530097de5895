import { expect, test } from 'vitest';
import { findAll } from './find';

const found = (text: string, phrase: string) =>
  findAll(text, phrase).map(({ start, end }) => text.slice(start, end));

test('plain typing finds typeset words', () => {
  expect(found('🦊 Natásha, NATASHA and Natalie', 'natasha')).toEqual(['Natásha', 'NATASHA']);
  expect(found('“Don’t\n\ngo—now”', `"don't go-now"`)).toEqual(['“Don’t\n\ngo—now”']);
});

test('pasted quotation marks find plain ones', () => {
  expect(found(`"Don't"`, '“don’t”')).toHaveLength(1);
});

test('an accent that is typed must be there', () => {
  expect(found('resume, Résumé', 'résumé')).toEqual(['Résumé']);
});

test('no character is a pattern', () => {
  for (const sign of '\\^$.*+?()[]{}|/')
    expect(found(`a${sign}b axb`, `a${sign}b`)).toHaveLength(1);
});

test('spaces alone find nothing', () => {
  expect(found('a b  c', '  ')).toEqual([]);
});
