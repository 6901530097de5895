import { expect, test } from 'vitest';
import { quotation } from './quotation';

test('a quotation names as much of its source as is known', () => {
  const source = { title: 'The Fox', author: 'A. Hart', chapter: 'Chapter 2' };
  expect(quotation(' It ran.\n\n', source)).toBe('“It ran.”\n— A. Hart, The Fox, Chapter 2');
  expect(quotation('It ran.', { title: 'The Fox', chapter: 'The Fox' })).toBe(
    '“It ran.”\n— The Fox',
  );
});

test('a single speech is not quoted twice', () => {
  expect(quotation('“Run!”', { title: 'The Fox' })).toBe('“Run!”\n— The Fox');
});
