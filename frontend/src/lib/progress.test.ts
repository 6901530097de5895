import { expect, test } from 'vitest';
import { describeStep } from './progress';

test('copying is counted in bytes, and copying to Qdrant in stories', () => {
  const step = (step: string, done: number, total: number) =>
    describeStep({ step, subject: '', done, total });
  expect(step('copy', 120e6, 1.9e9)).toBe('Copying, 120 MB of 1.9 GB');
  expect(step('sync', 3, 1200)).toBe('Copying to Qdrant, 3 of 1,200 stories');
  expect(step('sync', 0, 0)).toBe('Copying to Qdrant');
});
