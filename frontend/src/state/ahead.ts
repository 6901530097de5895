import * as api from '../api';
import type { AheadPlan } from '../types';

/** A story that is only glanced at is not worth beginning. */
const settleMs = 1500;

/**
 * Has the chat model read the story in hand, before anything is asked of it, and returns the way
 * to stop. A failure is not shown: a question would meet it, and say so.
 */
export function readAhead(plan: AheadPlan) {
  const reading = new AbortController();
  const begin = () => void api.readAhead(plan, { signal: reading.signal }).catch(() => {});
  const timer = setTimeout(begin, settleMs);
  return () => {
    clearTimeout(timer);
    reading.abort();
  };
}
