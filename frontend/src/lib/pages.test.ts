import { expect, test } from 'vitest';
import { pageLength, paginate, paragraphs } from './pages';

const prose = (length: number) => 'The tide came in.\n\n'.repeat(length / 19);

test('a short story is one page, whatever its chapters', () => {
  const text = prose(30_000);
  expect(paginate(text, [0, 15_010])).toEqual([{ start: 0, end: text.length }]);
});

test('pages begin at chapters, and short chapters share one', () => {
  const pages = paginate(prose(70_000), [0, 190, 19_000, 38_000]);
  expect(pages.map(({ start }) => start)).toEqual([0, 19_000, 38_000]);
});

test.each([
  ['paragraphs', prose(200_000), /\n\n$/],
  ['one endless paragraph', 'and on '.repeat(30_000), / $/],
  ['no spaces at all', 'x' + '🦊'.repeat(100_000), /🦊$/],
])('pages cover a text of %s and end cleanly', (_, text, ending) => {
  const pages = paginate(text, [0]).map(({ start, end }) => text.slice(start, end));
  expect(pages.join('')).toBe(text);
  for (const page of pages) {
    expect(page.length).toBeLessThanOrEqual(pageLength.max);
    expect(page.slice(-2)).toMatch(ending);
  }
});

test('the marked words stay on one page', () => {
  const mark = { start: pageLength.max - 100, end: pageLength.max + 100 };
  const [first] = paginate(prose(100_000), [0], mark);
  expect(first?.end).toBeGreaterThanOrEqual(mark.end);
});

test('single line breaks stay inside a paragraph', () => {
  const text = 'Skip.\n\nRoses are\nred. Go\n\non. End.\n\nRest.\n';
  const found = paragraphs(text, { start: 5, end: text.length });
  expect(found.map(({ start, end }) => text.slice(start, end))).toEqual([
    'Roses are\nred. Go',
    'on. End.',
    'Rest.',
  ]);
});
