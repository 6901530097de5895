import * as api from '../api';
import { explain } from '../lib/problem';
import type { Classified, Problem } from '../types';
import type { Imports } from './imports.svelte';
import type { Library } from './library.svelte';

/** What the classifier made of one file, or of pasted text. */
export class Result {
  adding = $state(false);
  /** Set once it has been added to the library. */
  storyId = $state<string>();

  constructor(
    readonly verdict: Classified,
    /** It came by itself, and not as one of a batch. */
    readonly alone: boolean,
    readonly pasted?: string,
  ) {}

  get source() {
    return this.pasted ?? this.verdict.path;
  }
}

/** A text that is classified again keeps only its newest verdict. */
const newestOnly = (newer: Result[], older: Result[]) => [
  ...newer,
  ...older.filter((old) => !newer.some(({ source }) => source === old.source)),
];

/** The texts that were classified without being stored, newest batch first. */
export class Verdicts {
  results = $state.raw<Result[]>([]);
  /** What Clear took away, until it is put back or cleared over. */
  cleared = $state.raw<Result[]>([]);
  input = $state('');
  problem = $state.raw<Problem>();
  /** How much of the running batch is done. */
  done = $state(0);
  stopped = $state(false);
  #batches = $state(0);
  #stop = new AbortController();
  #queue = Promise.resolve();
  readonly #library: Library;
  readonly #imports: Imports;

  readonly running = $derived(this.#batches > 0);
  readonly addable = $derived(
    this.results.filter((result) => !result.verdict.error && !this.isShelved(result)),
  );

  constructor(library: Library, imports: Imports) {
    this.#library = library;
    this.#imports = imports;
  }

  isShelved({ storyId }: Result) {
    return storyId !== undefined && this.#library.find(storyId) !== undefined;
  }

  classifyFiles(paths: string[]) {
    this.#enqueue(async (signal) => {
      const batch: Result[] = [];
      const show = (soFar: Classified[]) => {
        // A single path may be a folder, whose files have other paths.
        const alone = ({ path }: Classified) => paths.length === 1 && path === paths[0];
        batch.push(...soFar.slice(batch.length).map((one) => new Result(one, alone(one))));
        this.#show(batch);
      };
      show(await api.classifyFiles(paths, { signal, onNews: show }));
    });
  }

  classifyInput() {
    const text = this.input;
    if (!text.trim()) return;
    this.#enqueue(async () => {
      this.#show([new Result(await api.classifyText(text), true, text)]);
      if (this.input === text) this.input = '';
    });
  }

  async chooseFiles() {
    try {
      const paths = await api.chooseStoryFiles();
      if (paths.length > 0) this.classifyFiles(paths);
    } catch (thrown) {
      this.problem = explain(thrown);
    }
  }

  /** Stops the running batch, and any that wait behind it. */
  stop() {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.stopped = true;
  }

  clear() {
    if (this.results.length > 0) this.cleared = this.results;
    this.results = [];
    this.problem = undefined;
    this.stopped = false;
  }

  unclear() {
    this.results = newestOnly(this.results, this.cleared);
    this.cleared = [];
  }

  async shelve(results: Result[]) {
    const fresh = results.filter(({ adding }) => !adding);
    const files = fresh.filter(({ pasted }) => pasted === undefined);
    const texts = fresh.filter(({ pasted }) => pasted !== undefined);
    for (const result of fresh) result.adding = true;
    const [fromFiles, ...fromTexts] = await Promise.all([
      files.length > 0 ? this.#imports.addPaths(files.map(({ source }) => source)) : [],
      ...texts.map(({ source }) => this.#imports.addText(source)),
    ]);
    for (const file of files) {
      // A table gives many stories for its one path.
      const own = fromFiles.filter(({ path }) => path === file.source);
      file.storyId = (own.find(({ title }) => title === file.verdict.title) ?? own[0])?.id;
    }
    texts.forEach((text, i) => (text.storyId = fromTexts[i]?.[0]?.id));
    for (const result of fresh) result.adding = false;
  }

  #show(batch: Result[]) {
    this.results = newestOnly(batch, this.results);
    this.done = batch.length;
  }

  #enqueue(classify: (signal: AbortSignal) => Promise<void>) {
    const { signal } = this.#stop;
    this.problem = undefined;
    this.stopped = false;
    this.#batches++;
    this.#queue = this.#queue.then(async () => {
      this.done = 0;
      try {
        if (!signal.aborted) await classify(signal);
      } catch (thrown) {
        this.problem = explain(thrown);
      }
      this.#batches--;
    });
  }
}
