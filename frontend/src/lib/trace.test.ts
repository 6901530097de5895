import { expect, test } from 'vitest';
import { waterfall } from './trace';

test('a waterfall joins a repeated stage, and leaves out those that say nothing', () => {
  const stages = (
    [
      ['wait', 0, 0.1],
      ['select', 1, 40],
      ['select', 42, 8],
      ['generate', 50, 900],
      ['read', 51, 600],
    ] as const
  ).map(([name, start, duration]) => ({ name, start, duration }));

  expect(waterfall(stages)).toEqual([
    { name: 'Choose the passages', start: 1, duration: 49 },
    { name: 'Read the prompt', start: 51, duration: 600 },
  ]);
});
