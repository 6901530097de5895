import * as api from '../api';
import { outcomeOf } from '../lib/problem';
import type { Job, Problem } from '../types';

/** Everything that goes on in the background, oldest first. */
export class Jobs {
  /** Why a job could not be steered. */
  problem = $state.raw<Problem>();
  #all = $state.raw<Job[]>([]);

  readonly live = $derived(this.#all.filter(({ state }) => state !== 'failed'));
  readonly failed = $derived(this.#all.filter(({ state }) => state === 'failed'));
  readonly refresh: () => Promise<void>;

  constructor(onChange: (before: Job[], after: Job[]) => void) {
    this.refresh = api.watchJobs((jobs) => {
      const before = this.live;
      this.#all = jobs;
      onChange(before, this.live);
    });
  }

  find(kind: string) {
    return this.live.find((job) => job.kind === kind);
  }

  /** The job that does the work of one of the page's calls, for as long as it is listed. */
  of(caller: { jobId?: number } | undefined) {
    return this.live.find(({ id }) => id === caller?.jobId);
  }

  isPaused(caller: { jobId?: number } | undefined) {
    return this.of(caller)?.state === 'paused';
  }

  /** Pauses a job, or lets a paused one go on. */
  toggle(job: Job | undefined) {
    return this.#steer(job?.state === 'paused' ? api.resumeJob : api.pauseJob, job);
  }

  retry(job: Job) {
    return this.#steer(api.resumeJob, job);
  }

  /** Also takes a failed one off the list. */
  cancel(job: Job) {
    return this.#steer(api.cancelJob, job);
  }

  dismiss() {
    this.problem = undefined;
  }

  async #steer(steer: (id: number) => Promise<void>, job: Job | undefined) {
    if (job) [, this.problem] = await outcomeOf(steer(job.id));
  }
}
