import type { Problem } from '../types';

/** Reads what a call threw. The back end's errors hold a Problem as JSON. */
export function explain(thrown: unknown): Problem {
  const text = thrown instanceof Error ? thrown.message : String(thrown);
  return text.startsWith('{"code":')
    ? (JSON.parse(text) as Problem)
    : { code: 'internal', message: `Something went wrong: ${text}.` };
}
