import { createContext } from 'svelte';
import * as api from '../api';
import { isTrainingFile } from '../lib/genres';
import { downloadsMovedOn, shelfMayHaveChanged } from '../lib/jobs';
import { paced } from '../lib/pace';
import { explain } from '../lib/problem';
import type { Job, Person, Problem, Progress, Scope, Story } from '../types';
import { Browser } from './browser.svelte';
import { Catalogue } from './catalogue.svelte';
import { Chapters } from './chapters.svelte';
import { Chat } from './chat.svelte';
import { Exports } from './exports.svelte';
import { Folders } from './folders.svelte';
import { Guides } from './guides.svelte';
import { Home } from './home.svelte';
import { Imports } from './imports.svelte';
import { Indexing } from './indexing.svelte';
import { Jobs } from './jobs.svelte';
import { Library } from './library.svelte';
import { Models } from './models.svelte';
import { Preferences } from './preferences.svelte';
import { Reader } from './reader.svelte';
import { SavedChats } from './saved.svelte';
import { Spoilers } from './spoilers.svelte';
import { Statistics } from './statistics.svelte';
import { Store } from './store.svelte';
import { Task } from './task.svelte';
import { Teacher } from './teacher.svelte';
import { Trial } from './trial.svelte';
import { Verdicts } from './verdicts.svelte';

export type View = 'library' | 'story' | 'chat' | 'genres' | 'settings';
export type GenresTab = 'classify' | 'teach';

/** All of the window's state, and the actions that span its parts. */
export class AppState {
  readonly jobs: Jobs = new Jobs((before, after) => this.#follow(before, after));
  readonly models = new Models();
  readonly catalogue = new Catalogue(this.models);
  readonly trial = new Trial(this.models);
  readonly store = new Store();
  // Settings decide the store, and each model's speed and need of memory.
  readonly preferences = new Preferences(() =>
    Promise.allSettled([this.models.refresh(), this.store.refresh()]),
  );
  readonly moving = new Task();
  readonly library = new Library();
  readonly browser = new Browser(this.library);
  // An exported library brings its taught genres along.
  readonly imports: Imports = new Imports(this.library, () =>
    Promise.all([this.#followChange(), this.teacher.refresh()]),
  );
  readonly exports = new Exports(this.library);
  readonly folders = new Folders();
  readonly indexing = new Indexing(this.library);
  readonly chat = new Chat(this.library, this.models);
  readonly savedChats = new SavedChats(this.library, this.chat);
  readonly spoilers = new Spoilers(this.library);
  readonly guides = new Guides(this.library, this.jobs);
  readonly home = new Home(this.library);
  // The reading state, and a limit that follows the reading place, are listed with their story.
  readonly reader = new Reader((id, state) => {
    const listed = this.library.find(id);
    if (listed?.spoiler_follows || listed?.state !== state) this.library.refreshSoon();
    if (this.view === 'story' && this.home.story?.id === id) this.home.refreshSoon();
  });
  readonly chapters = new Chapters(this.library, this.reader);
  readonly statistics = new Statistics();
  readonly verdicts = new Verdicts(this.library, this.imports);
  readonly teacher = new Teacher(this.library);

  /** Undefined until the shelf is open. */
  view = $state<View>();
  genresTab = $state<GenresTab>('classify');
  failure = $state.raw<Problem>();
  reopening = $state(false);
  /** Of the move, which is no job because the shelf is closed for it. */
  moved = $state.raw<Progress>();

  readonly isOpen = $derived(this.view !== undefined && !this.failure);
  readonly teachingShown = $derived(this.view === 'genres' && this.genresTab === 'teach');

  async start() {
    api.onFileDrop((paths) => this.#receive(paths));
    api.onLibraryChange(paced(() => this.#followChange()));
    api.onOpened(() => void this.#takeOpened());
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
    if (!this.isOpen) return;
    if (this.view === 'story') this.home.refreshSoon();
    if (this.browser.detailed) this.guides.refreshPitches();
    await Promise.all([this.#reload(), this.teacher.refresh()]);
  }

  /** With '' it goes back to the usual place. The shelf is opened afresh, whatever the outcome. */
  moveData(folder: string) {
    this.moved = undefined;
    const onNews = (progress: Progress) => (this.moved = progress);
    return this.moving.run((watch) =>
      api.moveData(folder, { ...watch, onNews }).finally(() => this.#open()),
    );
  }

  /** Shows a story's page, or that of one of its characters. */
  openHome(id: string, person?: Person) {
    if (this.view !== 'story' || this.home.story?.id !== id) this.home.open(id);
    if (person) {
      this.home.show('people', person);
      void this.home.refresh(); // they may have come into the story since the page was filled
    }
    this.view = 'story';
  }

  /** Goes back to the Library, with the keyboard at the row that it left. */
  leaveHome() {
    this.view = 'library';
    this.browser.goTo(this.browser.cursorIndex);
  }

  askAbout(scope: Scope) {
    this.chat.scope.choose(scope);
    this.newChat();
  }

  /** Starts a chat with the stories that are most like one. */
  askForSimilar({ id, title }: Story) {
    this.askAbout({});
    this.chat.conversation.ask({ text: `Stories like “${title}”`, scope: {}, like: id });
  }

  newChat() {
    this.chat.startAfresh();
    this.view = 'chat';
  }

  /** Shows the saved chats, or if they are in sight goes back to the conversation. */
  toggleSavedChats() {
    this.chat.browsing = this.view !== 'chat' || !this.chat.browsing;
    this.view = 'chat';
  }

  showGenres(tab: GenresTab) {
    this.view = 'genres';
    this.genresTab = tab;
  }

  chooseFiles() {
    if (this.view !== 'genres') return this.imports.chooseFiles();
    this.genresTab = 'classify';
    return this.verdicts.chooseFiles();
  }

  /** Sets stories' genres, and has the classifier learn from that. */
  async correct(ids: string[], genres: string[]) {
    const tagged = await this.library.tag(ids, genres);
    if (tagged && this.models.canClassify) this.teacher.learnFromTags();
  }

  async removeStories(ids: string[]) {
    if (ids.some((id) => id === this.reader.request?.id)) this.reader.close();
    await this.library.remove(ids);
    await this.library.attempt(this.indexing.refresh);
  }

  /** Gives a draft's text to the earlier story, which a reader of the draft then shows. */
  async replaceDraft(id: string, earlier: Story) {
    const { chat } = this;
    const scope = chat.scope.current;
    if (!(await this.library.replaceDraft(id))) return;
    // Saved citations have followed the text to its new id.
    if (chat.conversation.id) await chat.open(chat.conversation.id);
    const stories = scope.stories?.map((other) => (other === id ? earlier.id : other));
    chat.scope.choose({ ...scope, stories });
    await (this.reader.request?.id === id ? this.reader.open(earlier) : this.reader.refresh());
  }

  downloadModels() {
    if (this.view !== 'genres') this.view = 'library';
    return this.models.download();
  }

  async #open() {
    try {
      await Promise.all([this.#reload(), this.jobs.refresh()]);
      this.failure = undefined;
      this.view ??= 'library';
      void this.teacher.refresh();
      void this.#takeOpened();
    } catch (thrown) {
      this.failure = explain(thrown);
    }
  }

  #reload() {
    const parts = [this.models, this.preferences, this.store];
    return Promise.all([this.#refreshShelf(), ...parts.map((part) => part.refresh())]);
  }

  async #refreshShelf(): Promise<void> {
    const parts = [this.library, this.imports, this.folders, this.indexing];
    await Promise.all(parts.map((part) => part.refresh()));
  }

  /** A listing does not tell whether a text has changed, so the open one is fetched again. */
  async #followChange(): Promise<void> {
    this.browser.search.changes++;
    this.spoilers.changes++;
    await Promise.all([this.#refreshShelf(), this.reader.refresh()]);
  }

  /** Files from a launch wait in the back end until the shelf is open. */
  async #takeOpened() {
    if (!this.isOpen) return;
    await this.library.attempt(async () => {
      const paths = await api.takeOpened();
      if (paths.length === 0) return;
      const [only, ...others] = await this.imports.addPaths(paths);
      if (only && only.status !== 'failed' && others.length === 0) await this.reader.open(only);
    });
  }

  #receive(paths: string[]) {
    if (!this.isOpen) return;
    if (this.view !== 'genres') {
      void this.imports.addPaths(paths);
      return;
    }
    const examples = paths.filter(isTrainingFile);
    const stories = paths.filter((path) => !isTrainingFile(path));
    if (examples.length > 0) this.teacher.offered = examples;
    if (stories.length > 0) this.verdicts.classifyFiles(stories);
    this.genresTab = stories.length > 0 ? 'classify' : 'teach';
  }

  #follow(before: Job[], after: Job[]) {
    this.indexing.refreshSoon();
    if (shelfMayHaveChanged(before, after)) this.library.refreshSoon();
    if (downloadsMovedOn(before, after)) void this.library.attempt(this.models.refresh);
  }
}

export const [getApp, setApp] = createContext<AppState>();
