import * as api from '../api';
import { count, fileName } from '../lib/format';
import { latest } from '../lib/pace';
import type { Addition, Failure } from '../types';
import type { Library } from './library.svelte';

/** Files on their way to the shelf, and those that did not get there. */
export class Imports {
  additions = $state.raw<Addition[]>();
  jobId = $state<number>();
  failures = $state.raw<Failure[]>([]);
  #running = $state.raw<AbortController>();
  #queue = Promise.resolve<Addition[]>([]);
  #cancels = 0;
  readonly #library: Library;
  readonly #onDone: () => Promise<unknown>;

  readonly running = $derived(this.#running !== undefined);
  readonly refresh = latest(api.failures, (failures) => (this.failures = failures));

  constructor(library: Library, onDone: () => Promise<unknown>) {
    this.#library = library;
    this.#onDone = onDone;
  }

  addPaths(paths: string[]) {
    return this.#add((watch) => api.addStories(paths, watch));
  }

  addText(text: string) {
    return this.#add((watch) => api.addText(text, watch));
  }

  addSamples() {
    return this.#add(api.addSamples);
  }

  async chooseFiles() {
    await this.#library.attempt(async () => {
      const paths = await api.chooseStoryFiles();
      if (paths.length > 0) await this.addPaths(paths);
    });
  }

  async chooseFolder() {
    await this.#library.attempt(async () => {
      const folder = await api.chooseFolder('Add a folder of stories');
      if (folder) await this.addPaths([folder]);
    });
  }

  /** Drops that wait their turn are cancelled too. */
  cancel() {
    this.#cancels++;
    this.#running?.abort();
  }

  dismiss() {
    this.additions = undefined;
  }

  async dismissFailures(paths: string[]) {
    this.dismiss();
    if (!(await this.#library.attempt(() => api.dismissFailures(paths).then(this.refresh)))) return;
    const files = paths.length > 1 ? count(paths.length, 'file') : fileName(paths[0] ?? '');
    this.#library.undoable = {
      message: `Dismissed ${files}.`,
      undo: () => api.recallFailures(paths).then(this.refresh),
    };
  }

  /** Files that are dropped during an import wait their turn and share its report. */
  #add(start: (watch: api.Watch) => Promise<Addition[]>) {
    if (!this.running) {
      this.dismiss();
      this.#library.dismiss();
    }
    const cancels = this.#cancels;
    this.#queue = this.#queue.then(async () => {
      if (this.#cancels !== cancels) return [];
      const { signal } = (this.#running = new AbortController());
      let additions: Addition[] = [];
      await this.#library.attempt(async () => {
        additions = await start({ signal, onJob: (id) => (this.jobId = id) });
        this.additions = [...(this.additions ?? []), ...additions];
      });
      await this.#library.attempt(this.#onDone);
      this.#running = this.jobId = undefined;
      return additions;
    });
    return this.#queue;
  }
}
