import type { ChapterStats, Stats, Tally } from '../types';
import { count, number } from './format';

interface Length {
  words?: number;
  partial?: boolean;
}

/** A spoiler limit may have cut a chapter short. */
export const soFar = ({ partial }: Length) => (partial ? ' so far' : '');

export const wordsSoFar = (chapter: Length) => count(chapter.words ?? 0, 'word') + soFar(chapter);

export const percent = (share: number) => `${Math.round(100 * share)}%`;

/** What the chart can show of each chapter. */
export const measures = {
  words: { name: 'Words', of: (c: ChapterStats) => c.words, say: number },
  sentences: {
    name: 'Sentence length',
    of: (c: ChapterStats) => c.sentence_length,
    say: (words: number) => words.toFixed(1),
  },
  dialogue: { name: 'Dialogue', of: (c: ChapterStats) => c.dialogue, say: percent },
};

export const describeChapter = (c: ChapterStats) =>
  [
    wordsSoFar(c),
    c.reading_time,
    `${c.sentence_length.toFixed(1)} words a sentence`,
    `${percent(c.dialogue)} dialogue`,
  ].join(', ');

export const describeTallies = (tallies: Tally[]) =>
  tallies.map(({ text, count }) => `${text} (${number(count)})`).join(', ') || 'none';

/** What an answer's own words leave out, as plain text. */
export const statsLines = ({ repeated_words, repeated_phrases, chapters }: Stats) => [
  `Repeated words: ${describeTallies(repeated_words)}`,
  `Repeated phrases: ${describeTallies(repeated_phrases)}`,
  ...(chapters.length > 1 ? chapters.map((c) => `${c.title}: ${describeChapter(c)}`) : []),
];
