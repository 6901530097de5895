import type { Watch } from '../api';
import { explain } from '../lib/problem';
import type { Problem } from '../types';

/** A call that takes a while, and can be stopped and run again. */
export class Task {
  jobId = $state<number>();
  /** Being stopped is not one. */
  problem = $state.raw<Problem>();
  #running = $state.raw<AbortController>();
  #ended = Promise.resolve(false);

  get running() {
    return this.#running !== undefined;
  }

  /** Reports whether the work came to its end. Does nothing while it is already running. */
  async run(work: (watch: Watch) => Promise<unknown>) {
    if (this.running) return false;
    return (this.#ended = this.#follow(work));
  }

  /** Resolves once the back end has let go. */
  async stop() {
    this.#running?.abort();
    await this.#ended;
  }

  dismiss() {
    this.problem = undefined;
  }

  async #follow(work: (watch: Watch) => Promise<unknown>) {
    const { signal } = (this.#running = new AbortController());
    this.dismiss();
    try {
      await work({ signal, onJob: (id) => (this.jobId = id) });
      return true;
    } catch (thrown) {
      const problem = explain(thrown);
      if (problem.code !== 'canceled') this.problem = problem;
      return false;
    } finally {
      this.#running = this.jobId = undefined;
    }
  }
}
