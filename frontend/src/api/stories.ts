import * as Go from '../../wailsjs/go/app/App';
import type { Found, Search } from '../types';
import { list, runTask } from './task';

export const showStory = Go.ShowStory;
export const storyStats = Go.StoryStats;
export const renameStory = Go.RenameStory;
export const labelStories = Go.LabelStories;
export const noteStory = Go.NoteStory;
export const markStories = Go.MarkStories;
export const removeStories = Go.RemoveStories;
export const replaceDraft = Go.ReplaceDraft;
export const keepBothDrafts = Go.KeepBothDrafts;
export const offerDraft = Go.OfferDraft;
export const undoReplace = Go.UndoReplace;
export const history = Go.History;
export const compareVersions = Go.CompareVersions;
export const restoreVersion = Go.RestoreVersion;
export const recallFailures = Go.RecallFailures;

export async function listStories() {
  const stories = list(await Go.ListStories({}));
  return stories.map((story) => ({
    ...story,
    genres: list(story.genres),
    labels: list(story.labels),
  }));
}

export async function findStories(search: Search, signal: AbortSignal): Promise<Found> {
  const found = await runTask((task) => Go.FindStories(task, search), { signal, onNews: () => {} });
  const matches = list(found.matches).map((match) => ({
    ...match,
    lines: list(match.lines).map((line) => ({ ...line, marks: list(line.marks) })),
  }));
  return { ...found, matches };
}
