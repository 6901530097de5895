import type { Addition, Estimate } from '../types';

// Made once: `toLocaleString` makes one for every call, which shows in a scrolling list.
const numbers = new Intl.NumberFormat('en');
const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const moments = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const moment = (iso: string) => moments.format(Date.parse(iso));

export const day = (iso: string) => days.format(Date.parse(iso));

export const number = (n: number) => numbers.format(n);

export const capitalise = (name: string) => name.replace(/^./u, (first) => first.toUpperCase());

export function count(n: number, one: string, many = `${one}s`): string {
  return `${number(n)} ${n === 1 ? one : many}`;
}

export const stories = (n: number) => count(n, 'story', 'stories');

/** Names a lone story, and counts any other number. */
export function nameOrCount(some: { title: string }[]): string {
  return some.length === 1 ? `“${some[0]?.title ?? ''}”` : stories(some.length);
}

/** An estimate, so it is never more exact than a person would be. */
export function roughly(seconds: number): string {
  if (seconds < 55) return `about ${Math.max(Math.round(seconds / 10), 1) * 10} s`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return `about ${minutes} min`;
  const tens = Math.round(minutes / 10) * 10;
  return `about ${Math.floor(tens / 60)} h${tens % 60 ? ` ${tens % 60} min` : ''}`;
}

export const timeLeft = (seconds: number) => `${roughly(seconds)} left`;

export function describeEstimate({ stories: all, answered, seconds }: Estimate): string {
  if (answered === all) return 'Every story has been asked this before, so it will take no time.';
  const which = answered > 0 ? `the other ${stories(all - answered)}` : stories(all);
  return `Asking ${which} will take ${seconds > 0 ? roughly(seconds) : 'a moment'}.`;
}

export const describeQuoting = ({ stories: all, seconds }: Estimate) =>
  `Quoting ${stories(all)} will take ${seconds < 5 ? 'a moment' : roughly(seconds)}.`;

export function size(bytes: number): string {
  const megabytes = Math.round(bytes / 1e6);
  return megabytes < 1000 ? `${megabytes} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

export function duration(ms: number): string {
  return Math.round(ms) < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** Sums up what adding files did. */
export function describeAdditions(additions: Addition[]): string {
  const sentence = (statuses: string[], outcome: string) => {
    const [first, ...others] = additions.filter(({ status }) => statuses.includes(status));
    if (!first) return [];
    return others.length > 0
      ? `${stories(others.length + 1)} were ${outcome}.`
      : `“${first.title}” was ${outcome}.`;
  };
  const failed = additions.filter(({ status }) => status === 'failed').length;
  const drafts = additions.filter(({ draft_of }) => draft_of).length;
  const sentences = [
    sentence(['added'], 'added'),
    drafts > 0 ? `${stories(drafts)} may be ${drafts > 1 ? 'new drafts' : 'a new draft'}.` : [],
    sentence(['updated'], 'updated'),
    sentence(['unchanged', 'duplicate'], 'already on your shelf'),
    failed > 0 ? `${count(failed, 'file')} could not be added.` : [],
  ].flat();
  return sentences.join(' ') || 'No stories were added.';
}

/** What looks wrong in the chapters of added stories, with their titles if there are several. */
export const describeNotes = (additions: Addition[]) =>
  additions.flatMap(({ title, notes = [] }) =>
    notes.map((note) => (additions.length > 1 ? `“${title}”: ${note}` : note)),
  );

export const storyKinds = 'EPUB, PDF, DOCX, ODT, RTF, HTML, Markdown or plain text';

export function fileName(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? path;
}

/** A title may be a long question, and a file's name can have only so many bytes. */
export function exportName(title: string, extension: string): string {
  const words = Array.from(title).slice(0, 60).join('');
  return `${words.replace(/[\s.?!…]+$/, '') || 'Storyshelf'}.${extension}`;
}

/** Gives the cause with the file's name, which most causes already hold. */
export function describeFailure({ path, error = '' }: { path: string; error?: string }): string {
  const name = fileName(path);
  return error.includes(name) ? error : `${name}: ${error}`;
}
