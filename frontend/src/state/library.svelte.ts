import * as api from '../api';
import { explain } from '../lib/problem';
import type { Addition, Problem, Story } from '../types';

/** The stories on the shelf, and the outcome of the last change to it. */
export class Library {
  stories = $state.raw<Story[]>([]);
  additions = $state.raw<Addition[]>();
  problem = $state.raw<Problem>();
  filesDone = $state(0);
  #adding = $state.raw<AbortController>();
  #queue = Promise.resolve();

  readonly adding = $derived(this.#adding !== undefined);

  find(id: string | undefined) {
    return this.stories.find((story) => story.id === id);
  }

  async refresh() {
    this.stories = await api.listStories();
  }

  addPaths(paths: string[]) {
    return this.#add((watch) => api.addStories(paths, watch));
  }

  addSamples() {
    return this.#add(api.addSamples);
  }

  async chooseFiles() {
    await this.#attempt(async () => {
      const paths = await api.chooseStoryFiles();
      if (paths.length > 0) await this.addPaths(paths);
    });
  }

  cancelAdding() {
    this.#adding?.abort();
  }

  async remove(id: string) {
    this.dismiss();
    await this.#attempt(() => api.removeStory(id));
    await this.#attempt(() => this.refresh());
  }

  dismiss() {
    this.additions = this.problem = undefined;
  }

  /** Files that are dropped during an import wait their turn and share its report. */
  #add(start: (watch: api.Watch<number>) => Promise<Addition[]>) {
    if (!this.adding) this.dismiss();
    this.#queue = this.#queue.then(async () => {
      const { signal } = (this.#adding = new AbortController());
      this.filesDone = 0;
      await this.#attempt(async () => {
        const additions = await start({ signal, onNews: (done) => (this.filesDone = done) });
        this.additions = [...(this.additions ?? []), ...additions];
      });
      await this.#attempt(() => this.refresh());
      this.#adding = undefined;
    });
    return this.#queue;
  }

  async #attempt(change: () => Promise<unknown>) {
    try {
      await change();
    } catch (thrown) {
      this.problem = explain(thrown);
    }
  }
}
