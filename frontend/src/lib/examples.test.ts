import { expect, test } from 'vitest';
import type { Scope, Story } from '../types';
import { examplesFor } from './examples';

const story = (id: string, more: Partial<Story>) =>
  ({ id, state: 'unread', genres: ['fable'], labels: ['old'], ...more }) as Story;
const shelf = [story('owl', {}), story('mill', { state: 'reading', position: 9, genres: [] })];
const texts = (scope: Scope, canWrite = true) =>
  examplesFor(shelf, scope, canWrite).map(({ text }) => text);

test('a story under way is offered a catching up, and nothing that would spoil it', () => {
  expect(examplesFor(shelf, {}, true)[0]).toEqual({
    text: 'Catch me up',
    scope: { stories: ['mill'] },
  });
  expect(texts({ stories: ['mill'] })).toEqual(['Catch me up', 'How long is it?']);
});

test('examples keep to the scope, and to what can be answered', () => {
  expect(texts({ genre: 'fable' })).toContain('Summarise the whole story');
  expect(texts({ genre: 'fable' }, false)).not.toContain('Summarise the whole story');
  expect(texts({ label: 'new' })).toEqual([]);
});
