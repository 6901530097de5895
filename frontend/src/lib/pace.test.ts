import { expect, onTestFinished, test, vi } from 'vitest';
import { latest, paced } from './pace';

test('a flood of requests gives one run at once and one after the rest, even if they fail', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const work = vi.fn(() => Promise.reject(new Error('busy')));
  const request = paced(work);
  for (let i = 0; i < 100; i++) request();
  await vi.advanceTimersByTimeAsync(900);
  expect(work).toHaveBeenCalledTimes(1);
  await vi.runAllTimersAsync();
  expect(work).toHaveBeenCalledTimes(2);
});

test('a reading that was overtaken is dropped', async () => {
  const answers: ((value: string) => void)[] = [];
  const kept: string[] = [];
  const read = latest(
    () => new Promise<string>((resolve) => answers.push(resolve)),
    (value) => kept.push(value),
  );
  const reads = [read(), read()];
  answers[1]?.('new');
  answers[0]?.('old');
  await Promise.all(reads);
  expect(kept).toEqual(['new']);
});
