export interface Source {
  title: string;
  author?: string;
  chapter?: string;
}

/** Speech that is quoted whole keeps its own marks, and gains no second pair. */
export function quotation(words: string, { title, author, chapter }: Source): string {
  const text = words.trim();
  const quoted = /^[“"][^“”"]*[”"]$/.test(text) ? text : `“${text}”`;
  const source = [author, title, chapter === title ? '' : chapter].filter(Boolean).join(', ');
  return `${quoted}\n— ${source}`;
}
