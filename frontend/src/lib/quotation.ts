import { titleAndChapter } from './chapters';

export interface Source {
  title: string;
  author?: string;
  chapter?: string;
}

/** A lone speech keeps its own marks. Speech within longer words takes single ones. */
export function quotation(words: string, { title, author, chapter }: Source): string {
  const text = words.trim();
  const quoted = /^[“"][^“”"]*[”"]$/.test(text)
    ? text
    : `“${text.replaceAll('“', '‘').replaceAll('”', '’')}”`;
  const source = [author, titleAndChapter(title, chapter)].filter(Boolean).join(', ');
  return `${quoted}\n— ${source}`;
}
