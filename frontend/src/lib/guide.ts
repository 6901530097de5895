import type { Claim, Coverage, Story } from '../types';
import { count, number } from './format';

/** Go's story.Paragraphs: they break where a chapter ends, once there are enough for one. */
export function paragraphsOf(sentences: Claim[]): Claim[][] {
  const [fewest, most] = [5, 9];
  const paragraphs: Claim[][] = [];
  for (const sentence of sentences) {
    const last = paragraphs.at(-1) ?? [];
    const turns = last.at(-1)?.support?.chapter !== sentence.support?.chapter;
    if (last.length === 0 || last.length >= (turns ? fewest : most)) paragraphs.push([sentence]);
    else last.push(sentence);
  }
  return paragraphs;
}

export function describeCoverage({ words_read, words_total }: Coverage): string {
  const total = count(words_total, 'word');
  const part = words_read < words_total ? `${number(words_read)} of` : 'all';
  return `From a model’s notes on ${part} ${total}. It can be wrong: a sentence opens its passage.`;
}

/** Nobody has said how much of it may be told, and some of it is still to be read. */
export const mayBeSpoilt = ({ state, spoiler_limit }: Story) =>
  state !== 'finished' && !spoiler_limit;

/** It is known how far it has been read, and that is neither its start nor its end. */
export function isUnderWay(story: Story): boolean {
  const reached = story.spoiler_limit ? story.spoiler_end : story.position;
  return story.state !== 'finished' && !!reached;
}
