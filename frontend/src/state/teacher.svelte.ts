import * as api from '../api';
import { paced } from '../lib/pace';
import { explain } from '../lib/problem';
import type { Lesson, NewGenre, Problem, Teaching } from '../types';
import type { Library } from './library.svelte';

interface Assignment {
  lesson: Lesson;
  /** What to call it while it runs, and what to say when it is over. */
  doing: string;
  done: string;
}

const blankGenre = (): NewGenre => ({ name: '', description: '', stories: [] });
const isOfTags = (lesson: Lesson) => Object.keys(lesson).length === 0;

/** The genre classifier, and the lessons that the back end takes one at a time. */
export class Teacher {
  teaching = $state.raw<Teaching>();
  problem = $state.raw<Problem>();
  /** The outcome of the last lesson, and whether it joined a proposal that was already waiting. */
  news = $state.raw<{ text: string; joined: boolean; ofTags: boolean }>();
  /** Training files that wait for the user to say how to use them. */
  offered = $state.raw<string[]>();
  /** Kept until it has been learned, so that a refusal costs no typing. */
  newGenre = $state(blankGenre());
  #queue = $state.raw<Assignment[]>([]);
  #changing = $state(false);
  #version = 0;
  readonly #library: Library;

  readonly running = $derived(this.#queue.at(0));
  readonly waiting = $derived(this.#queue.slice(1));
  readonly busy = $derived(this.running !== undefined || this.#changing);
  /** Every tag that the proposal would change, in genre or only in doubt. */
  readonly changes = $derived(
    this.teaching ? [...this.teaching.changes, ...this.teaching.unsure_changes] : [],
  );
  readonly tuning = $derived(this.#queue.some(({ lesson }) => lesson.tune));

  constructor(library: Library) {
    this.#library = library;
  }

  async refresh() {
    if (this.busy) return; // its outcome will be newer
    const version = ++this.#version;
    try {
      const teaching = await api.teaching();
      if (version === this.#version) this.teaching = teaching;
    } catch (thrown) {
      this.problem = explain(thrown);
    }
  }

  readonly refreshSoon = paced(() => this.refresh());

  learnFromTags() {
    if (this.waiting.some(({ lesson }) => isOfTags(lesson))) return;
    this.#enqueue(
      {},
      'Learning from your correction',
      'The classifier has learned from your correction.',
    );
  }

  addGenre() {
    const { name, description, stories } = this.newGenre;
    const add = { name, description, stories: stories.filter((id) => this.#library.find(id)) };
    this.#enqueue({ add }, `Learning “${add.name}”`, `The classifier has learned “${add.name}”.`);
  }

  removeGenre(name: string) {
    if (this.isRemoving(name)) return;
    this.#enqueue({ remove: name }, `Removing “${name}”`, `“${name}” is ready to be removed.`);
  }

  isRemoving(name: string) {
    const gone = this.teaching?.proposed?.genres.every((genre) => genre.name !== name);
    return gone === true || this.#queue.some(({ lesson }) => lesson.remove === name);
  }

  async chooseTrainingFile() {
    try {
      const path = await api.chooseTrainingFile();
      if (path) this.offered = [path];
    } catch (thrown) {
      this.problem = explain(thrown);
    }
  }

  train(files: string[], keepGenres: boolean) {
    const lesson = { files, keep_genres: keepGenres, tune: true };
    this.#enqueue(lesson, 'Training from your examples', 'Training is finished.');
  }

  tune() {
    this.#enqueue({ tune: true }, 'Tuning fully', 'Tuning is finished.');
  }

  /** It is refused if the preview in sight is no longer true. */
  apply = () => this.#change(() => api.applyProposal(this.teaching?.seal ?? ''));
  discard = () => this.#change(api.discardProposal);
  use = (version: number) => this.#change(() => api.useClassifier(version));
  reset = () => this.#change(api.resetTeaching);

  dismiss() {
    this.problem = this.news = undefined;
  }

  #enqueue(lesson: Lesson, doing: string, done: string) {
    this.dismiss();
    this.#queue = [...this.#queue, { lesson, doing, done }];
    if (this.#queue.length === 1) void this.#work();
  }

  async #work() {
    while (this.running) {
      await this.#teach(this.running);
      this.#queue = this.waiting;
    }
  }

  async #teach({ lesson, done }: Assignment) {
    const joined = this.teaching?.proposed !== undefined;
    this.#version++;
    try {
      this.teaching = await api.teach(lesson);
      this.news = { text: done, joined, ofTags: isOfTags(lesson) };
      if (lesson.add?.name === this.newGenre.name) this.newGenre = blankGenre();
    } catch (thrown) {
      const problem = explain(thrown);
      if (problem.code !== 'canceled') this.problem = problem;
    }
  }

  async #change(change: () => Promise<Teaching>) {
    if (this.busy) return;
    this.dismiss();
    this.#changing = true;
    this.#version++;
    try {
      this.teaching = await change();
      await this.#library.refresh(); // a new genre tags its stories
    } catch (thrown) {
      this.problem = explain(thrown);
    }
    this.#changing = false;
    if (this.problem) await this.refresh();
  }
}
