import * as api from '../api';
import { latest, paced } from '../lib/pace';
import type { Queue } from '../types';
import type { Library } from './library.svelte';

/** The work that waits before every story can be found by its meaning. */
export class Indexing {
  queue = $state.raw<Queue>({ files: 0, stories: 0, passages: 0, paused: false, cancelled: 0 });
  readonly #library: Library;

  readonly waiting = $derived(this.queue.files + this.queue.stories > 0);
  readonly refresh = latest(api.queue, (queue) => (this.queue = queue));
  readonly refreshSoon = paced(this.refresh);

  constructor(library: Library) {
    this.#library = library;
  }

  pause() {
    return this.#change(api.pauseIndexing);
  }

  /** Also takes up the stories whose indexing was cancelled. */
  resume() {
    return this.#change(api.resumeIndexing);
  }

  cancel() {
    return this.#change(api.cancelIndexing);
  }

  // The queue is read afresh so that a reading which is already on its way cannot undo this.
  #change(change: () => Promise<Queue>) {
    return this.#library.attempt(() => change().then(this.refresh));
  }
}
