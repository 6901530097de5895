import { expect, test } from 'vitest';
import type { Addition } from '../types';
import {
  describeAdditions,
  describeEstimate,
  describeFailure,
  duration,
  exportName,
  size,
  timeLeft,
} from './format';

const addition = (status: string, error?: string): Addition => ({
  path: 'C:\\tales\\fox.txt',
  status,
  id: '1',
  title: 'The Fox',
  words: 9,
  error,
});

test('figures change unit where rounding would reach a thousand', () => {
  expect([134e6, 999.6e6, 1_894_532_128].map(size)).toEqual(['134 MB', '1.0 GB', '1.9 GB']);
  expect([0.2, 999.6, 2140].map(duration)).toEqual(['0 ms', '1.0 s', '2.1 s']);
});

test('a mixed import names a lone story and counts the rest', () => {
  const additions = ['added', 'duplicate', 'unchanged', 'failed'].map((status) => addition(status));
  expect(describeAdditions(additions)).toBe(
    '“The Fox” was added. 2 stories were already on your shelf. 1 file could not be added.',
  );
});

test('a failure names its file once', () => {
  expect(describeFailure(addition('failed', 'fox.txt is empty.'))).toBe('fox.txt is empty.');
  expect(describeFailure(addition('failed', 'No room.'))).toBe('fox.txt: No room.');
});

test('the time left is rounded as a person would say it', () => {
  expect([1, 44, 56, 3590, 4500].map(timeLeft)).toEqual([
    'about 10 s left',
    'about 40 s left',
    'about 1 min left',
    'about 1 h left',
    'about 1 h 20 min left',
  ]);
});

test('an estimate counts only the stories that are left', () => {
  expect(describeEstimate({ stories: 40, answered: 0, seconds: 400 })).toBe(
    'Asking 40 stories will take about 7 min.',
  );
  expect(describeEstimate({ stories: 40, answered: 38, seconds: 18 })).toBe(
    'Asking the other 2 stories will take about 20 s.',
  );
});

test('a question becomes a file name that is short enough', () => {
  expect(exportName('Who left?', 'md')).toBe('Who left.md');
  expect(exportName('🦊'.repeat(200), 'csv')).toBe(`${'🦊'.repeat(60)}.csv`);
});
