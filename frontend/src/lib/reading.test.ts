import { expect, test } from 'vitest';
import { markOf } from './reading';

test('stories share a mark only if all were given it, or none was given any', () => {
  const marked = { state: 'finished', state_marked: true };
  expect(markOf([marked, marked])).toBe('finished');
  expect(markOf([{ state: 'finished' }, { state: 'unread' }])).toBe('follow');
  expect(markOf([marked, { state: 'finished' }])).toBeUndefined();
});
