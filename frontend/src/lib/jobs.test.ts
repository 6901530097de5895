import { expect, test } from 'vitest';
import type { Job } from '../types';
import {
  describeFailure,
  describeJob,
  downloadsMovedOn,
  outlookOf,
  shelfMayHaveChanged,
  worthShowing,
} from './jobs';

function job(kind: string, step: string, more: Partial<Job> = {}, done = 3): Job {
  const progress = { step, subject: 'Emma', done, total: 12, seconds_left: 600 };
  return { id: 1, kind, state: 'running', progress, can_pause: true, can_cancel: true, ...more };
}

test('a job says what it works on once, and a table its count before its question', () => {
  expect(describeJob(job('download', 'verify', { subject: 'Qwen' }))).toBe(
    'Qwen · Checking the files',
  );
  expect(describeJob(job('ahead', 'ahead', { subject: 'Emma' }))).toBe('Reading ahead in “Emma”');
  expect(describeJob(job('table', 'ask', { subject: 'Who?' }))).toBe(
    'Answered 3 of 12 stories · Who?',
  );
  expect(describeJob(job('export', '', { progress: undefined }))).toBe('Backing up the library');
});

test('a paused job claims neither a step nor a time', () => {
  const running = job('download', 'verify', { subject: 'Qwen' });
  const paused = { ...running, state: 'paused' };
  expect(outlookOf(running)).toBe('about 10 min left');
  expect([describeJob(paused), outlookOf(paused)]).toEqual([
    'Paused · Downloading Qwen',
    undefined,
  ]);
});

test('the shelf is listed again only after news that may have changed it', () => {
  const embedding = job('index', 'index');
  expect(shelfMayHaveChanged([embedding], [job('index', 'index', {}, 4)])).toBe(false);
  expect(shelfMayHaveChanged([], [job('download', 'download')])).toBe(false);
  expect(shelfMayHaveChanged([embedding], [])).toBe(true);
  expect(shelfMayHaveChanged([job('index', 'tag')], [embedding])).toBe(true);
  expect(shelfMayHaveChanged([embedding, job('import', 'import')], [embedding])).toBe(true);
});

test('the models are listed again when a download is paused, but not as it runs', () => {
  const download = job('download', 'download');
  expect(downloadsMovedOn([download], [job('download', 'download', {}, 4)])).toBe(false);
  expect(downloadsMovedOn([download], [{ ...download, state: 'paused' }])).toBe(true);
});

test('short work takes the line that is free, and adds none', () => {
  const hasLasted = (line: string) => line.startsWith('long');
  expect(worthShowing(['short', 'shorter'], hasLasted)).toEqual(['short']);
  expect(worthShowing(['short', 'long', 'longer'], hasLasted)).toEqual(['long', 'longer']);
});

test('a failure says which story it was about', () => {
  const error = { code: 'internal', message: 'The disk is full.' };
  expect(describeFailure(job('guide', '', { subject: 'Emma', error }))).toBe(
    'Making the guide to “Emma” failed. The disk is full.',
  );
  expect(describeFailure(job('index', '', { error }))).toBe('The disk is full.');
});
