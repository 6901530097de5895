import { createContext } from 'svelte';
import * as api from '../api';
import { isTrainingFile } from '../lib/genres';
import { explain } from '../lib/problem';
import type { Activity, Problem } from '../types';
import { Catalogue } from './catalogue.svelte';
import { Chat } from './chat.svelte';
import { Library } from './library.svelte';
import { Models } from './models.svelte';
import { Preferences } from './preferences.svelte';
import { Reader } from './reader.svelte';
import { Store } from './store.svelte';
import { Task } from './task.svelte';
import { Teacher } from './teacher.svelte';
import { Verdicts } from './verdicts.svelte';

export type View = 'library' | 'chat' | 'genres' | 'settings';
export type GenresTab = 'classify' | 'teach';

/** Tagging reports many times a second, and each listing is of the whole shelf. */
const relistMs = 1000;

/** All of the window's state, and the actions that span its parts. */
export class AppState {
  readonly models = new Models();
  readonly catalogue = new Catalogue(this.models);
  readonly store = new Store();
  // Settings decide the store, and each model's speed and need of memory.
  readonly preferences = new Preferences(() =>
    Promise.allSettled([this.models.refresh(), this.store.refresh()]),
  );
  readonly moving = new Task();
  readonly library = new Library();
  readonly chat = new Chat(this.library);
  readonly reader = new Reader();
  readonly verdicts = new Verdicts(this.library);
  readonly teacher = new Teacher(this.library);

  /** Undefined until the shelf is open. */
  view = $state<View>();
  genresTab = $state<GenresTab>('classify');
  failure = $state.raw<Problem>();
  reopening = $state(false);
  activity = $state.raw<Activity>({});
  #relistAt = 0;
  readonly #refreshActivity = api.watchActivity((activity) => this.#follow(activity));

  readonly teachingShown = $derived(this.view === 'genres' && this.genresTab === 'teach');

  async start() {
    api.onFileDrop((paths) => this.#receive(paths));
    await this.#open();
  }

  /** Tries again to open a shelf that would not. */
  async reopen() {
    this.reopening = true;
    await api.reopen().then(
      () => this.#open(),
      (thrown: unknown) => (this.failure = explain(thrown)),
    );
    this.reopening = false;
  }

  /** Commands may have changed the shelf while the user was in a terminal. */
  async catchUp() {
    if (!this.view || this.failure) return;
    await Promise.all([this.#reload(), this.teacher.refresh()]);
  }

  /** With '' it goes back to the usual place. The shelf is opened afresh, whatever the outcome. */
  moveData(folder: string) {
    return this.moving.run((watch) => api.moveData(folder, watch).finally(() => this.#open()));
  }

  askAbout(storyId: string) {
    this.chat.choose({ storyId });
    this.view = 'chat';
  }

  showGenres(tab: GenresTab) {
    this.view = 'genres';
    this.genresTab = tab;
  }

  chooseFiles() {
    if (this.view !== 'genres') return this.library.chooseFiles();
    this.genresTab = 'classify';
    return this.verdicts.chooseFiles();
  }

  /** Sets a story's genres, and has the classifier learn from that. */
  async correct(id: string, genres: string[]) {
    const tagged = await this.library.tag(id, genres);
    if (tagged && this.models.canClassify) this.teacher.learnFromTags();
  }

  async removeStory(id: string) {
    if (this.reader.request?.id === id) this.reader.close();
    await this.library.remove(id);
  }

  downloadModels() {
    if (this.view !== 'genres') this.view = 'library';
    return this.models.download();
  }

  dismissActivity() {
    this.activity = {};
  }

  retryActivity() {
    this.dismissActivity();
    return api.retryActivity();
  }

  async #open() {
    try {
      await Promise.all([this.#reload(), this.#refreshActivity()]);
      this.failure = undefined;
      this.view ??= this.models.ready && this.library.stories.length > 0 ? 'chat' : 'library';
      void this.teacher.refresh();
    } catch (thrown) {
      this.failure = explain(thrown);
    }
  }

  #reload() {
    const parts = [this.models, this.library, this.preferences, this.store];
    return Promise.all(parts.map((part) => part.refresh()));
  }

  #receive(paths: string[]) {
    if (this.view !== 'genres') {
      void this.library.addPaths(paths);
      return;
    }
    const examples = paths.filter(isTrainingFile);
    const stories = paths.filter((path) => !isTrainingFile(path));
    if (examples.length > 0) this.teacher.offered = examples;
    if (stories.length > 0) this.verdicts.classifyFiles(stories);
    this.genresTab = stories.length > 0 ? 'classify' : 'teach';
  }

  /** Quick tagging is over before it is reported, so the end of any work may bring new tags. */
  #follow(activity: Activity) {
    const step = activity.progress?.step;
    const changed = step !== this.activity.progress?.step;
    this.activity = activity;
    if (!step || changed || (step === 'tag' && Date.now() >= this.#relistAt)) {
      this.#relistAt = Date.now() + relistMs;
      void this.library.refresh();
    }
  }
}

export const [getApp, setApp] = createContext<AppState>();
