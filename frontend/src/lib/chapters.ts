import type { Chapter, Passage, StoryDocument } from '../types';
import { toIndices } from './offsets';

/** A chapter, or the matter that comes before the first or after the last. */
export interface Part {
  /** As a passage's `chapter`: 0 for front matter, and one past the last chapter for back matter. */
  number: number;
  isChapter: boolean;
  heading: string;
  /** The words that may open it in the text. */
  title: string;
  /** Where it begins, as an index into the text and as a byte. */
  start: number;
  offset: number;
}

/** Go's story.Chapter.Heading: "IV" becomes "Chapter IV". */
export function headingOf({ title }: Pick<Chapter, 'title'>, index: number): string {
  if (!title) return `Chapter ${index + 1}`;
  return /^[\dIVXLC.]*($| \()/.test(title) ? `Chapter ${title}` : title;
}

/** Go's story.Document.Parts, which together cover the text. */
export function partsOf({ title, text, chapters }: StoryDocument): Part[] {
  const matter = (number: number, heading: string, offset: number) => ({
    number,
    isChapter: false,
    heading,
    title: number === 0 ? title : '',
    offset,
  });
  const parts = [
    ...(chapters[0]?.start ? [matter(0, 'Front matter', 0)] : []),
    ...chapters.map((chapter, i) => ({
      number: i + 1,
      isChapter: true,
      heading: headingOf(chapter, i),
      title: chapter.title,
      offset: chapter.start,
    })),
    matter(chapters.length + 1, 'Back matter', chapters.at(-1)?.end ?? 0),
  ];
  const starts = toIndices(
    text,
    parts.map(({ offset }) => offset),
  );
  return parts
    .map((part, i) => ({ ...part, start: starts[i] ?? 0 }))
    .filter(({ isChapter, start }) => isChapter || start < text.length);
}

/**
 * Names the chapters of passages that are listed together. Older saved chats have only numbers,
 * where a 1 may mean an undivided story, so those are told only if one goes higher.
 */
export function chapterNamer(passages: Pick<Passage, 'chapter' | 'heading'>[]) {
  const numbered = passages.some(({ chapter, heading }) => !heading && chapter > 1);
  return ({ chapter, heading }: Pick<Passage, 'chapter' | 'heading'>) =>
    heading ?? (numbered ? `chapter ${chapter}` : '');
}

/** A story's title with a chapter's name, unless that only repeats it. */
export const titleAndChapter = (title: string, chapter = '') =>
  chapter && chapter !== title ? `${title}, ${chapter}` : title;
