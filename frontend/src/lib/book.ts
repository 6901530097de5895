import type { Passage, StoryDocument } from '../types';
import { locate, toIndices, type Range } from './offsets';
import { paginate } from './pages';

/** A story laid out for reading. Positions are indices into `story.text`. */
export interface Book {
  story: StoryDocument;
  chapters: { title: string; start: number }[];
  pages: Range[];
  mark?: Range;
}

export const chapterTitle = ({ title }: { title: string }, i: number) =>
  title || `Chapter ${i + 1}`;

export function layOut(story: StoryDocument, passage?: Passage): Book {
  const starts = toIndices(
    story.text,
    story.chapters.map(({ start }) => start),
  );
  const mark = passage && locate(story.text, passage);
  const chapters = story.chapters.map((chapter, i) => ({
    title: chapterTitle(chapter, i),
    start: starts[i] ?? 0,
  }));
  return { story, chapters, pages: paginate(story.text, starts, mark), mark };
}

/** A story in one piece has no chapter to name. */
export function chapterAt({ chapters }: Book, at: number) {
  return chapters.length > 1 ? chapters.findLast(({ start }) => start <= at) : undefined;
}

/** A byte near an index, which changes only with the chapter, or every few pages of a long one. */
export function placeToRead({ chapters, story }: Book, at: number) {
  const stride = 20_000;
  const chapter = chapters.findLastIndex(({ start }) => start <= at);
  const into = at - (chapters[chapter]?.start ?? 0);
  return (story.chapters[chapter]?.start ?? 0) + into - (into % stride);
}

/** Finds a listed chapter in a story that may have been edited since, by its heading if need be. */
export function findChapter(
  { chapters }: Book,
  { chapter, text }: Pick<Passage, 'chapter' | 'text'>,
) {
  const numbered = chapters[chapter - 1];
  if (numbered?.title === text) return numbered;
  const [only, ...others] = chapters.filter(({ title }) => title === text);
  return others.length === 0 ? only : undefined;
}

/** In characters: room for a part's heading and a chapter's. */
const headingsLength = 300;

/** A chapter's title may join several headings, or not be in the text at all. */
export function isHeading({ story, chapters }: Book, { start, end }: Range): boolean {
  const chapter = chapters.findLast((one) => one.start <= start);
  if (!chapter || end - chapter.start > headingsLength) return false;
  return chapter.title.includes(story.text.slice(start, end));
}
