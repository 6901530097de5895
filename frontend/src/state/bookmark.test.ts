import { expect, test, vi } from 'vitest';
import * as api from '../api';
import type { StoryDocument } from '../types';
import { Bookmark } from './bookmark';

vi.mock('../api');

test('both places are sent before any reply, which a closing page would not get', async () => {
  const save = vi.mocked(api.saveBookmark).mockReturnValue(new Promise(() => {}));
  const story = { id: 'tale', text: 'The café was shut.' } as StoryDocument;
  const bookmark = new Bookmark(() => {});
  bookmark.read(story, 13);
  bookmark.show(story, 4);
  void bookmark.save();
  await Promise.resolve();
  expect(save.mock.calls).toEqual([['tale', { read: 14, shown: 4 }]]);
});
