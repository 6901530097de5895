import type { Passage, StoryDocument } from '../types';
import { partsOf, type Part } from './chapters';
import { locate, type Range } from './offsets';
import { paginate } from './pages';

/** A story laid out for reading. Positions are indices into `story.text`. */
export interface Book {
  story: StoryDocument;
  parts: Part[];
  pages: Range[];
  mark?: Range;
}

export function layOut(story: StoryDocument, passage?: Passage): Book {
  const parts = partsOf(story);
  const starts = parts.map(({ start }) => start);
  const mark = passage && locate(story.text, passage);
  return { story, parts, pages: paginate(story.text, starts, mark), mark };
}

export const partAt = ({ parts }: Book, at: number) => parts.findLast(({ start }) => start <= at);

/** A story in one piece has no chapter to name. */
export function headingAt(book: Book, at: number) {
  const part = partAt(book, at);
  return part?.isChapter && book.story.chapters.length === 1 ? undefined : part?.heading;
}

/** A byte near an index, which changes only with the chapter, or every few pages of a long one. */
export function placeToRead(book: Book, at: number) {
  const stride = 20_000;
  const { start = 0, offset = 0 } = partAt(book, at) ?? {};
  const into = at - start;
  return offset + into - (into % stride);
}

/** Finds a listed chapter in a story that may have been edited since, by its heading if need be. */
export function findChapter({ parts }: Book, { chapter, text }: Pick<Passage, 'chapter' | 'text'>) {
  // Older saved chats list titles.
  const named = parts.filter((part) => part.isChapter && [part.heading, part.title].includes(text));
  return named.length === 1 ? named[0] : named.find(({ number }) => number === chapter);
}

/** In characters: room for a part's heading and a chapter's. */
const headingsLength = 300;

/** A chapter's title may join several headings, or not be in the text at all. */
export function isHeading(book: Book, { start, end }: Range): boolean {
  const part = partAt(book, start);
  if (!part || end - part.start > headingsLength) return false;
  return part.title.includes(book.story.text.slice(start, end));
}
