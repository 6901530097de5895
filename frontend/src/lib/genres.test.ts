import { expect, test } from 'vitest';
import type { Classified, Classifier, Story } from '../types';
import {
  chance,
  describeScore,
  describeTag,
  describeVerdicts,
  genresGained,
  hasFindings,
  isTrainingFile,
} from './genres';

const verdict = (name: string, rest: Partial<Classified> = {}): Classified => ({
  path: 'fox.txt',
  title: 'The Fox',
  words: 9,
  genres: [{ name, probability: 0.5 }],
  unsure: false,
  evidence: [],
  ...rest,
});

test('a chance is never shown as impossible or certain', () => {
  expect([0.004, 0.005, 0.62, 0.996].map(chance)).toEqual(['<1%', '1%', '62%', '>99%']);
});

test('a score over few examples is a count, not a percentage', () => {
  expect(describeScore({ right: 3, total: 4 })).toBe('3 of 4');
  expect(describeScore({ right: 750, total: 1200 })).toBe('63% of 1,200');
});

test('only English fiction has findings', () => {
  const doubts = ['undecided', 'too_short', 'not_english', 'not_fiction'];
  const findings = doubts.map((doubt) => hasFindings(verdict('horror', { unsure: true, doubt })));
  expect(findings).toEqual([true, false, false, false]);
});

test('a summary counts each verdict once, and no guess as a finding', () => {
  const results = [
    ...['horror', 'western', 'western', 'mystery', 'romance'].map((name) => verdict(name)),
    verdict('western', { unsure: true }),
    verdict('western', { error: 'fox.txt is empty.' }),
  ];
  expect(describeVerdicts(results)).toBe(
    '2 western · 1 horror · 1 mystery · 1 other · 1 unsure · 1 failed',
  );
});

test('a tag says who set it', () => {
  const story: Story = {
    id: '1',
    title: '',
    author: '',
    path: '',
    words: 9,
    genres: ['horror'],
    labels: [],
    state: 'unread',
    added_at: '',
  };
  expect(describeTag({ ...story, genre_source: 'person' })).toBe('Horror, set by you');
  expect(describeTag({ ...story, genre_source: 'file' })).toBe('Horror, from its file');
  expect(describeTag({ ...story, genre_source: 'predicted', genre_unsure: true })).toBe(
    'Horror, unsure, predicted',
  );
});

test('a long list of new genres is cut short', () => {
  const score = { right: 0, total: 0 };
  const classifier = (names: string): Classifier => ({
    summary: '',
    genres: names.split(' ').map((name) => ({ name, yours: 1, built_in: 0 })),
    yours: score,
    built_in: score,
  });
  expect(genresGained(classifier('a b'), classifier('b c'))).toBe('C');
  expect(genresGained(classifier('a'), classifier('a b c d e f g h'))).toBe(
    'B, C, D, E, F and 2 others',
  );
});

test('training files are known by their ending, in any letter case', () => {
  expect(['a.CSV', 'a.tsv', 'a.jsonl', 'csv', 'a.csv.txt'].filter(isTrainingFile)).toHaveLength(3);
});
