import { expect, test } from 'vitest';
import { keysOf } from './keys';

test('a Mac is told its own keys', () => {
  const spelt = (system: string) => ['Ctrl+H', 'Ctrl+Shift+C', 'F2'].map((k) => keysOf(k, system));
  expect(spelt('Mozilla/5.0 (Macintosh; Intel Mac OS X)')).toEqual(['Cmd+Y', 'Cmd+Shift+C', 'F2']);
  expect(spelt('Mozilla/5.0 (X11; Linux x86_64)')).toEqual(['Ctrl+H', 'Ctrl+Shift+C', 'F2']);
});
