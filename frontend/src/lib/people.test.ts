import { expect, test } from 'vitest';
import type { Person } from '../types';
import { describePresence, nameChapter, findAgain, selectedPerson } from './people';

const person = (name: string, start: number, more: Partial<Person> = {}) =>
  ({ name, mentions: [{ start, end: start + 5 }], ...more }) as Person;
const later = { start: 900, end: 905 };

test('a renamed character is found again by their first mention', () => {
  const people = [person('Tobias', 0), person('The miller', 20)];
  expect(findAgain(people, person('Marta', 20))).toBe(people[1]);
  expect(findAgain(people, person('Zebedee', 40))).toBeUndefined();
});

test('selected words name whoever is mentioned there, or alone has that name', () => {
  const people = [
    person('Mr. Pike', 0, { aliases: ['Pike'] }),
    person('Ann Pike', 20, { aliases: ['Pike', 'Ann'] }),
    person('Rex', 40, { hidden: true }),
  ];
  expect(selectedPerson(people, 'Pike', { start: 21, end: 25 })).toBe(people[1]);
  expect(selectedPerson(people, ' Ann’s', later)).toBe(people[1]);
  expect(selectedPerson(people, 'Pike', later)).toBeUndefined();
  expect(selectedPerson(people, 'Rex', { start: 40, end: 43 })).toBeUndefined();
});

test('chapters in a row are given as a range', () => {
  expect(describePresence([2, 1, 4, 0, 1, 0, 3, 3], [])).toBe('chapters 1–3, 5, 7–8');
  expect(describePresence([0, 2], [])).toBe('chapter 2');
  const framed = ['Prologue', 'I', 'II'].map((heading, number) => ({ heading, number }));
  expect(describePresence([1, 1, 1], framed)).toBe('chapters 1–2 and “Prologue”');
  expect(describePresence([1, 0, 0], framed)).toBe('“Prologue”');
  expect(framed.map(nameChapter)).toEqual(['“Prologue”', 'chapter 1', 'chapter 2']);
});
