import type { Story } from '../types';

export const states = ['unread', 'reading', 'finished'] as const;

export type ReadingState = (typeof states)[number];

/** A state that is set by hand, or else the reading place's. */
export type Mark = ReadingState | 'follow';

/** What all of some stories are set to. Undefined if they differ. */
export function markOf(stories: Pick<Story, 'state' | 'state_marked'>[]): string | undefined {
  const marks = new Set(stories.map((story) => (story.state_marked ? story.state : 'follow')));
  return marks.size === 1 ? [...marks][0] : undefined;
}
