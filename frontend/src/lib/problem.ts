import type { Problem } from '../types';

/** Reads what a call threw. The back end's errors hold a Problem as JSON. */
export function explain(thrown: unknown): Problem {
  const text = thrown instanceof Error ? thrown.message : String(thrown);
  return text.startsWith('{"code":')
    ? (JSON.parse(text) as Problem)
    : { code: 'internal', message: `Something went wrong: ${text}.` };
}

/** Waits for a call, and gives either its result or why it failed. */
export function outcomeOf<T>(call: Promise<T>): Promise<[result?: T, problem?: Problem]> {
  return call.then(
    (result) => [result],
    (thrown: unknown) => [undefined, explain(thrown)],
  );
}
