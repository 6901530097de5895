import { titleAndChapter } from './chapters';

export interface Source {
  title: string;
  author?: string;
  chapter?: string;
}

/** A lone speech, or a piece of one, has one pair of marks. Speech within longer words takes single ones. */
export function inQuotes(words: string): string {
  const text = words.trim();
  const speech = /^[“"]?([^“”"]*)[”"]?$/.exec(text)?.[1];
  return `“${speech ?? text.replaceAll('“', '‘').replaceAll('”', '’')}”`;
}

export function quotation(words: string, { title, author, chapter }: Source): string {
  const source = [author, titleAndChapter(title, chapter)].filter(Boolean).join(', ');
  return `${inQuotes(words)}\n— ${source}`;
}
