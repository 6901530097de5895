import * as api from '../api';
import { latest, paced } from '../lib/pace';
import type { Job } from '../types';
import type { Jobs } from './jobs.svelte';
import type { Library } from './library.svelte';

/** The making of guides, which the back end does one at a time, and the pitches that come of it. */
export class Guides {
  /** By story id. They are fetched only while the Library shows them. */
  pitches = $state.raw<Record<string, string>>({});
  /** The story whose guide was begun only because it was opened. */
  #unasked?: string;
  readonly #stopped: Record<string, boolean> = {};
  #queue: Promise<unknown> = Promise.resolve();
  readonly #library: Library;
  readonly #jobs: Jobs;

  /** The first is at work or paused, and the others wait for it. */
  readonly jobs = $derived.by(() => this.#jobs.live.filter(({ kind }) => kind === 'guide'));
  readonly refreshPitches = paced(latest(api.pitches, (pitches) => (this.pitches = pitches)));

  constructor(library: Library, jobs: Jobs) {
    this.#library = library;
    this.#jobs = jobs;
  }

  jobOf(id: string | undefined) {
    return this.jobs.find(({ story_id }) => story_id === id);
  }

  /** Reports how many had anything left to make, or nothing if it failed. */
  async make(ids: string[]) {
    let started: string[] | undefined;
    await this.#library.attempt(() =>
      this.#inTurn(async () => {
        if (ids.some((id) => id === this.#unasked)) this.#unasked = undefined;
        for (const id of ids) this.#stopped[id] = false;
        started = await api.startGuides(ids, true);
        if (started.length > 0) await this.#giveWay();
      }),
    );
    return started?.length;
  }

  /** Begins the guide of a story that has been opened. Nobody asked, so a failure is not shown. */
  offer(id: string) {
    this.#inTurn(async () => {
      if (this.#stopped[id] || (this.#unasked === id && this.jobOf(id))) return;
      const queued = this.jobOf(id) !== undefined;
      if (!queued && (await api.startGuides([id], false)).length === 0) return;
      if (this.#unasked !== id) await this.#giveWay();
      if (!queued) this.#unasked = id;
    }).catch(() => {});
  }

  /** Their notes are kept, and opening their stories does not begin them again. */
  async stop(jobs: Job[]) {
    // The last goes first, or each would begin as the one before it ended.
    for (const job of jobs.toReversed()) {
      this.#stopped[job.story_id ?? ''] = true;
      await this.#jobs.cancel(job);
    }
  }

  async #giveWay() {
    const job = this.#unasked && this.jobOf(this.#unasked);
    this.#unasked = undefined;
    if (job) await this.#jobs.cancel(job);
  }

  /** Calls can overtake each other on their way to the back end. */
  #inTurn(work: () => Promise<void>) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
