import * as api from '../api';
import type { AheadPlan, Progress } from '../types';

/** A story that is only glanced at is not worth beginning. */
const settleMs = 1500;

/** Has the chat model read the story in hand, before anything is asked of it. */
export class ReadingAhead {
  progress = $state.raw<Progress>();
  #running?: AbortController;

  /** Returns the way to stop. A failure is not shown: a question would meet it, and say so. */
  start(plan: AheadPlan) {
    const running = (this.#running = new AbortController());
    const { signal } = running;
    const show = (progress?: Progress) => {
      if (!signal.aborted) this.progress = progress?.step ? progress : undefined;
    };
    const end = () => show();
    const timer = setTimeout(
      () => void api.readAhead(plan, { signal, onNews: show }).then(end, end),
      settleMs,
    );
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      this.progress = undefined;
    });
    return () => running.abort();
  }

  stop() {
    this.#running?.abort();
  }
}
