import fs from 'node:fs';
import path from 'node:path';
import { root } from './build';

const sample = (name: string) =>
  fs.readFileSync(path.join(root, 'backend/samples/stories', `${name}.md`), 'utf8');

// These three are so plainly of their genres that any fair classifier agrees.
export const western = sample('four-strands-of-wire');
export const fantasy = sample('the-salt-tax');
export const scienceFiction = sample('the-slow-reply');

export const retitled = (story: string, title: string) => story.replace(/^.*/, `# ${title}`);

export const german = `Als der Müller am Morgen die Tür öffnete, lag der Schnee schon bis zum Fenster.
Seine Tochter war in der Nacht nicht nach Hause gekommen, und niemand im Dorf wollte sie gesehen
haben. Er nahm die Laterne vom Haken, rief den Hund und ging langsam in den dunklen Wald hinein,
obwohl ihn seine Frau unter Tränen bat, doch wenigstens auf die Nachbarn zu warten.`;

export const manual = `Before you install the dishwasher, turn off the water supply and disconnect the
power at the fuse box. Connect the inlet hose to a cold water tap and tighten the nut by hand. The
drain hose must be no longer than four metres. Clean the filter once a month under running water.
The warranty covers parts and labour for two years from the date of purchase, and does not cover
damage caused by incorrect installation. Keep these instructions for future reference.`;

/** Words that no other seed gives, so that no two texts pass for drafts of each other. */
export function prose(seed: number, words: number): string {
  const syllables = [
    'ba',
    'dor',
    'el',
    'fin',
    'ka',
    'lum',
    'mo',
    'ni',
    'or',
    'pe',
    'ru',
    'sa',
    'ti',
  ];
  let state = seed * 7919 + 1;
  const syllable = () => syllables[(state = (state * 48_271) % 2_147_483_647) % syllables.length];
  const word = () => [syllable(), syllable(), syllable()].join('');
  return Array.from({ length: words }, (_, i) => word() + (i % 10 === 9 ? '.' : '')).join(' ');
}

export const jsonLines = (rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n');
