import { expect, test } from 'vitest';
import { newestOnly } from './events';

test('an event that was overtaken is dropped', () => {
  const seen: string[] = [];
  const receive = newestOnly((text: string) => seen.push(text));
  receive({ seq: 1, value: 'A' });
  receive({ seq: 3, value: 'A red fox' });
  receive({ seq: 2, value: 'A red' });
  expect(seen).toEqual(['A', 'A red fox']);
});
