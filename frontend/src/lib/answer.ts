import type { Answer, Claim, Occurrences, Passage, Question } from '../types';
import { titleAndChapter } from './chapters';
import { count, number } from './format';
import { pieces, type Piece } from './marks';
import { statsLines, wordsSoFar } from './stats';

/** Passages arrive afresh with each piece of an answer, so they are known by their place. */
export const placeOf = ({ story_id, start, end }: Passage) => `${story_id}:${start}:${end}`;

/** An unsupported answer cites its closest sentence, which must not pass for evidence. */
export const evidenceOf = (answer: Answer): Passage[] =>
  answer.unsupported ? [] : answer.citations;

/** The question's own words asked for a table, which the answer leaves to be started. */
export const offersTable = ({ route, kind, rows, stories }: Answer) =>
  route === 'each' && kind === 'help' && !rows && !stories;

/** Its stories are ones that the question may have meant, and not themselves the answer. */
export const offersStories = ({ kind }: Answer) => kind === 'not_found' || kind === 'help';

const writtenRoutes = ['summary', 'compare', 'more'];

/** It is a quotation, or says that none would do, where the chat model could write an answer. */
export function lacksChatModel(
  { quote }: Question,
  { quoted, model, kind, route, stories }: Answer,
) {
  if (quoted) return !model;
  return !!quote && kind === 'help' && !stories && writtenRoutes.includes(route);
}

/** Puts a title in place of the one that an answer quotes as not on the shelf. */
export function retitled(question: string, { answer }: Answer, title: string): string {
  const missing = /^“(.+?)”/.exec(answer)?.[1];
  return missing ? question.replace(missing, () => title) : question;
}

/** Keeps the order in which the stories first come. */
export function byStory(passages: Passage[]): [Passage, ...Passage[]][] {
  const groups = new Map<string, [Passage, ...Passage[]]>();
  for (const passage of passages) {
    const group = groups.get(passage.story_id);
    if (group) group.push(passage);
    else groups.set(passage.story_id, [passage]);
  }
  return [...groups.values()];
}

/** Cuts a sentence, less the space after it, so that its misquoted words are marked. */
export function claimPieces({ text, misquoted = [] }: Claim): Piece[] {
  const sentence = text.trimEnd();
  let from = 0;
  const marks = misquoted.flatMap((words) => {
    // The same words may also stand outside quotation marks, where they claim nothing.
    let start = sentence.indexOf(words, from);
    while (start >= 0 && !/["“'‘]/.test(sentence.charAt(start - 1)))
      start = sentence.indexOf(words, start + 1);
    if (start < 0 || !words) return [];
    from = start + words.length;
    return { start, end: from };
  });
  return pieces(sentence, { start: 0, end: sentence.length }, marks);
}

/** What a reader should know before trusting the model's words. */
export function cautionsOf({ sentences = [], unsupported, truncated }: Answer): string[] {
  const bare = sentences.filter(({ support }) => !support).length;
  const misquoted = sentences.flatMap(({ misquoted = [] }) => misquoted);
  const [which, them] =
    bare > 1 ? [`${bare} underlined sentences`, 'them'] : ['underlined sentence', 'it'];
  return [
    unsupported && 'No sentence in the passages bears this out, so check it yourself.',
    !unsupported &&
      bare > 0 &&
      `Nothing in the passages bears out the ${which}, so check ${them} yourself.`,
    ...misquoted.map(
      (words) => `“${words}” is not a quotation: the passages do not have these words.`,
    ),
    truncated && 'The answer was cut off at its length limit.',
  ].filter((caution) => typeof caution === 'string');
}

/** An answer's notes, led by how much of the text it rests on unless one of them says so. */
export function notesOf({ notes = [], coverage }: Answer): string[] {
  if (!coverage) return notes;
  const total = count(coverage.words_total, 'word');
  if (notes.some((note) => note.includes(total))) return notes;
  const read = coverage.words_read < coverage.words_total;
  return [`Rests on ${read ? `${number(coverage.words_read)} of` : 'all'} ${total}.`, ...notes];
}

const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The question as it was put to the text, if that differs by more than case and punctuation. */
export function rewording(typed: string, { understood = '' }: Pick<Answer, 'understood'>): string {
  return letters(understood) === letters(typed) ? '' : understood;
}

/** Marked words alone would read as a verdict, so they go with their passage. */
const wordsOf = ({ answer, quote, quoted }: Answer) =>
  quoted && quote ? `“${quote.text}”` : answer.trim();

/** Go's story.CountsSaid. */
const countsSaid = 5;

/** The count in each story, unless the answer's own words give them all. */
export const unsaidCounts = (found: Occurrences | undefined) =>
  found && found.stories.length > countsSaid ? found.stories : [];

/** An answer with its lists, and the quotations that support it. */
export function plainText(answer: Answer): string {
  const lines = [
    ...(answer.stories ?? []).map(
      ({ title, author, reason }) =>
        (author ? `${title}, by ${author}` : title) + (reason ? `. ${reason}` : ''),
    ),
    ...(answer.chapters ?? []).map((chapter) =>
      chapter.words ? `${chapter.text}: ${wordsSoFar(chapter)}` : chapter.text,
    ),
    ...(answer.stats ? statsLines(answer.stats) : []),
    ...unsaidCounts(answer.occurrences).map(({ title, count }) => `${title}: ${number(count)}`),
    ...(answer.rows ?? []).flatMap((row) =>
      row.answer ? `${row.title}: ${wordsOf(row.answer)}` : [],
    ),
  ];
  const quotations = evidenceOf(answer).map(
    ({ text, title, heading }) => `“${text}” (${titleAndChapter(title, heading)})`,
  );
  if (answer.quoted) return quotations.join('\n\n');
  return [answer.answer.trim(), lines.join('\n'), ...quotations].filter(Boolean).join('\n\n');
}
