import type { Classified, Classifier, Score, Story } from '../types';
import { capitalise, count, number } from './format';

/** Below this, one example moves a percentage by more than three points. */
const enoughForPercent = 30;

export const isTrainingFile = (path: string) => /\.(csv|tsv|jsonl)$/i.test(path);

/** Never rounds a chance to impossible or certain. */
export function chance(probability: number): string {
  const percent = Math.round(probability * 100);
  if (percent < 1) return '<1%';
  return percent > 99 ? '>99%' : `${percent}%`;
}

export function describeScore({ right, total }: Score): string {
  if (total < enoughForPercent) return `${right} of ${total}`;
  return `${Math.round((100 * right) / total)}% of ${number(total)}`;
}

/** Counts each name, commonest first. */
export function tally(names: string[]): { name: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .map(([name, count]) => ({ name, count }))
    .sort((a, b) => b.count - a.count || a.name.localeCompare(b.name));
}

/** Whether the genres mean anything. They do not for a text that is not English fiction. */
export function hasFindings({ error, unsure, doubt }: Classified): boolean {
  return !error && (!unsure || doubt === 'undecided');
}

export function describeDoubt({ doubt }: Classified): string {
  switch (doubt) {
    case 'too_short':
      return 'This is too short to judge; a paragraph or more will do.';
    case 'not_english':
      return 'This does not seem to be in English, the only language that the classifier reads.';
    case 'not_fiction':
      return 'This does not read like fiction, so no genre fits it.';
    default:
      return 'No genre stands out, so take these as guesses.';
  }
}

/** Sums up many verdicts by their commonest genres. */
export function describeVerdicts(results: Classified[]): string {
  const sure = results.filter(({ error, unsure }) => !error && !unsure);
  const named = tally(sure.flatMap(({ genres }) => genres[0]?.name ?? [])).slice(0, 3);
  const parts = [
    ...named,
    { name: 'other', count: named.reduce((rest, { count }) => rest - count, sure.length) },
    { name: 'unsure', count: results.filter(({ error, unsure }) => !error && unsure).length },
    { name: 'failed', count: results.filter(({ error }) => error).length },
  ];
  return parts.flatMap(({ name, count }) => (count > 0 ? `${count} ${name}` : [])).join(' · ');
}

/** Says in words what the look of a tag shows. */
export function describeTag({ genres, genre_source, genre_unsure }: Story): string {
  if (genres.length === 0) return 'No genre';
  const names = genres.map(capitalise).join(', ');
  if (genre_source === 'person') return `${names}, set by you`;
  if (genre_source === 'file') return `${names}, from its file`;
  return genre_unsure ? `${names}, unsure, predicted` : `${names}, predicted`;
}

/** Names one side of a change of tag. */
export const nameTag = (genres: string, unsure?: boolean) =>
  capitalise(genres || 'no genre') + (unsure ? ', unsure' : '');

/** Names the genres that `to` has and `from` lacks, or the first few of them. */
export function genresGained(from: Classifier, to: Classifier): string {
  const known = new Set(from.genres.map(({ name }) => name));
  const names = to.genres.flatMap(({ name }) => (known.has(name) ? [] : capitalise(name)));
  if (names.length <= 6) return names.join(', ');
  return `${names.slice(0, 5).join(', ')} and ${count(names.length - 5, 'other')}`;
}
