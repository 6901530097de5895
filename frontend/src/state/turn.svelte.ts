import * as api from '../api';
import { evidenceOf, offersTable, plainText } from '../lib/answer';
import { explain, outcomeOf } from '../lib/problem';
import type { Answer, Draft, Estimate, Problem, Question, Row } from '../types';

/** The saved chat that a turn belongs to. It has no id until its first answer. */
interface Home {
  id?: string;
}

/** One question and what has come of it. */
export class Turn {
  question: Question;
  draft = $state.raw<Draft>({});
  answer = $state.raw<Answer>();
  problem = $state.raw<Problem>();
  /** The work that is left in a table. */
  estimate = $state.raw<Estimate>();
  /** Undefined until it has been saved. Asking again then replaces what was saved. */
  id?: string;
  /** Its answer saw further than a spoiler limit now allows. */
  spoils = $state(false);
  /** Of its table. */
  jobId = $state<number>();
  #unfolded = $state(false);
  #asking = $state.raw<AbortController>();
  #ended = Promise.resolve();
  readonly #home: Home;

  readonly running = $derived(this.#asking !== undefined);
  readonly folded = $derived(this.spoils && !this.#unfolded);
  readonly text = $derived((this.answer?.answer ?? this.draft.text ?? '').trim());
  readonly route = $derived((this.answer ?? this.draft.gist)?.route);
  readonly chips = $derived((this.answer ?? this.draft.gist)?.chips ?? []);
  readonly rows = $derived((this.answer ?? this.draft).rows ?? []);
  readonly evidence = $derived(this.answer ? evidenceOf(this.answer) : []);
  /** A table can take an hour, so it waits for a word to start. */
  readonly proposed = $derived.by(() => {
    if (this.running || this.problem) return false;
    return this.answer ? !this.question.each && offersTable(this.answer) : true;
  });
  readonly unfinished = $derived(this.answer?.rows?.some((row) => !row.answer) ?? false);

  constructor(
    home: Home,
    question: Question,
    /** The turn whose question this one puts to another model. */
    readonly original?: Turn,
  ) {
    this.#home = home;
    this.question = $state.raw(question);
  }

  /** Takes up an answer, new or saved. */
  settle(answer: Answer) {
    [this.answer, this.id, this.#home.id] = [answer, answer.turn, answer.chat];
    this.estimate = undefined;
    // Without its estimate, a table can still be started.
    if (this.proposed || this.unfinished) this.#estimate().catch(() => {});
  }

  /** Works out how long a table would take. One with no rows is answered at once. */
  async propose() {
    this.#clear();
    this.estimate = undefined;
    try {
      if ((await this.#estimate())?.stories === 0) await this.run();
    } catch (thrown) {
      this.problem = explain(thrown);
    }
  }

  run() {
    return (this.#ended = this.#ask(this.rows));
  }

  /** Resolves once the back end has let go. */
  async stop() {
    this.#asking?.abort();
    await this.#ended;
  }

  unfold() {
    this.#unfolded = true;
  }

  async copy() {
    if (this.answer && !this.folded) await api.copyText(plainText(this.answer));
  }

  get #request(): Question {
    const again = this.id ?? this.original?.id;
    return { ...this.question, save: true, chat: this.#home.id, again };
  }

  /** The rows that it had stay in sight until a resumed table sends its own. */
  async #ask(rows: Row[]) {
    const { signal } = (this.#asking = new AbortController());
    this.#clear();
    this.draft = { rows };
    const onNews = (news: Draft) => (this.draft = { rows, ...news });
    const onJob = (id: number) => (this.jobId = id);
    const [answer, problem] = await outcomeOf(api.ask(this.#request, { signal, onJob, onNews }));
    [this.#asking, this.jobId, this.problem] = [undefined, undefined, problem];
    if (answer) this.settle(answer);
  }

  /** Gives nothing if the question has been changed or asked meanwhile. */
  async #estimate() {
    const { question } = this;
    const estimate = await api.estimateEach(this.#request);
    if (question !== this.question || this.running) return undefined;
    return (this.estimate = estimate);
  }

  #clear() {
    this.draft = {};
    this.answer = this.problem = undefined;
    this.spoils = this.#unfolded = false;
  }
}
