import { expect, test } from 'vitest';
import { quotation } from './quotation';

test('a quotation names as much of its source as is known', () => {
  const source = { title: 'The Fox', author: 'A. Hart', chapter: 'Chapter 2' };
  expect(quotation(' It ran.\n\n', source)).toBe('“It ran.”\n— A. Hart, The Fox, Chapter 2');
  expect(quotation('It ran.', { title: 'The Fox', chapter: 'The Fox' })).toBe(
    '“It ran.”\n— The Fox',
  );
});

test('quotation marks are never doubled', () => {
  expect(quotation('“Run!” it said.', { title: 'The Fox' })).toBe('“‘Run!’ it said.”\n— The Fox');
  expect(quotation('“Run!”', { title: 'The Fox' })).toBe('“Run!”\n— The Fox');
  expect(quotation('Hide!”', { title: 'The Fox' })).toBe('“Hide!”\n— The Fox');
});
