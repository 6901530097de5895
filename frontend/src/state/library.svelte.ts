import * as api from '../api';
import { tally } from '../lib/genres';
import { explain } from '../lib/problem';
import type { Addition, Problem, Story } from '../types';

/** The stories on the shelf, and the outcome of the last change to it. */
export class Library {
  stories = $state.raw<Story[]>([]);
  additions = $state.raw<Addition[]>();
  problem = $state.raw<Problem>();
  /** The file that tags were last exported to. */
  exported = $state<string>();
  filesDone = $state(0);
  #filter = $state('');
  #adding = $state.raw<AbortController>();
  #queue = Promise.resolve<Addition[]>([]);
  #listings = 0;
  #shown = 0;

  readonly adding = $derived(this.#adding !== undefined);
  /** The genres in use, commonest first. */
  readonly genres = $derived(tally(this.stories.flatMap((story) => story.genres)));
  readonly filtered = $derived(
    this.filter ? this.stories.filter(({ genres }) => genres.includes(this.filter)) : this.stories,
  );

  /** The genre that the list is limited to, or '' once no story has it. */
  get filter() {
    return this.genres.some(({ name }) => name === this.#filter) ? this.#filter : '';
  }

  set filter(genre: string) {
    this.#filter = genre;
  }

  find(id: string | undefined) {
    return this.stories.find((story) => story.id === id);
  }

  async refresh() {
    const listing = ++this.#listings;
    const stories = await api.listStories();
    if (listing < this.#shown) return; // a later one has overtaken it
    this.#shown = listing;
    this.stories = stories;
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

  /** With no genres, the story goes back to its predicted one. Reports whether it worked. */
  async tag(id: string, genres: string[]) {
    this.dismiss();
    return this.#attempt(async () => {
      await api.tagStory(id, genres);
      await this.refresh();
    });
  }

  async exportTags() {
    this.dismiss();
    await this.#attempt(async () => {
      const path = await api.chooseExportFile();
      if (!path) return;
      await api.exportTags(path);
      this.exported = path;
    });
  }

  dismiss() {
    this.additions = this.exported = this.problem = undefined;
  }

  /** Files that are dropped during an import wait their turn and share its report. */
  #add(start: (watch: api.Watch<number>) => Promise<Addition[]>) {
    if (!this.adding) this.dismiss();
    this.#queue = this.#queue.then(async () => {
      const { signal } = (this.#adding = new AbortController());
      this.filesDone = 0;
      let additions: Addition[] = [];
      await this.#attempt(async () => {
        additions = await start({ signal, onNews: (done) => (this.filesDone = done) });
        this.additions = [...(this.additions ?? []), ...additions];
      });
      await this.#attempt(() => this.refresh());
      this.#adding = undefined;
      return additions;
    });
    return this.#queue;
  }

  async #attempt(change: () => Promise<unknown>) {
    try {
      await change();
      return true;
    } catch (thrown) {
      this.problem = explain(thrown);
      return false;
    }
  }
}
