import type { CastCorrection, NumberedChapter, Person } from '../types';
import type { Range } from './offsets';

/** Whoever is named within some bytes of the text. */
export const namedAt = (people: Person[], { start, end }: Range) =>
  people.find(({ mentions }) => mentions.some((one) => one.start < end && start < one.end));

/** Finds somebody again. A correction may have changed their name, but moves no mention. */
export function findAgain(people: Person[], { name, mentions: [first] }: Person) {
  return people.find((person) => person.name === name) ?? (first && namedAt(people, first));
}

const keyOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/['’]s\b/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join(' ')
    .replace(/^the /, '');

/**
 * Whom some selected words name. Mentions end where the story may be told to, so later words go
 * by their spelling, and then only if nobody else has that name.
 */
export function selectedPerson(everyone: Person[], words: string, bytes: Range) {
  const people = everyone.filter(({ hidden }) => !hidden);
  const key = keyOf(words);
  const namesakes = people.filter(({ name, aliases = [] }) =>
    [name, ...aliases].some((one) => keyOf(one) === key),
  );
  return namedAt(people, bytes) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
}

export const nameChapter = ({ number, heading }: NumberedChapter) =>
  number ? `chapter ${number}` : `“${heading}”`;

/** The chapters that have a mention, such as “chapters 1–3, 7 and “Epilogue””. */
export function describePresence(mentions: number[], chapters: NumberedChapter[]): string {
  const present = mentions.flatMap((count, i) =>
    count > 0 ? (chapters[i] ?? { heading: '', number: i + 1 }) : [],
  );
  const numbers = new Set(present.map(({ number }) => number).filter(Boolean));
  const runs = [...numbers].flatMap((first) => {
    if (numbers.has(first - 1)) return [];
    let last = first;
    while (numbers.has(last + 1)) last++;
    return last > first ? `${first}–${last}` : String(first);
  });
  const counted = `${numbers.size === 1 ? 'chapter' : 'chapters'} ${runs.join(', ')}`;
  const others = present.filter(({ number }) => !number).map(nameChapter);
  return new Intl.ListFormat('en').format(numbers.size > 0 ? [counted, ...others] : others);
}

export function describeCorrection({ change, name, to }: CastCorrection): string {
  const said: Record<string, string> = {
    merge: `Merged ${name} into ${to}`,
    split: `Split off ${name}`,
    rename: `Renamed ${name} to ${to}`,
    hide: `Hid ${name}`,
  };
  return said[change] ?? `Showed ${name} again`;
}
