import * as api from '../api';
import { evidenceOf, offersTable, plainText } from '../lib/answer';
import { explain, outcomeOf } from '../lib/problem';
import type { Answer, Draft, Estimate, Problem, Question } from '../types';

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
  /** The work that is left in a table, of either kind. */
  estimates = $state.raw<{ written: Estimate; quoted: Estimate }>();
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
  /** Another way to read the question. A repeat with another model leaves the offer to its original. */
  readonly other = $derived.by(() => (this.original ? undefined : this.answer?.other));
  readonly rows = $derived((this.answer ?? this.draft).rows ?? []);
  readonly quote = $derived((this.answer ?? this.draft).quote);
  readonly estimate = $derived.by(
    () => this.estimates?.[this.question.quote ? 'quoted' : 'written'],
  );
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
    this.estimates = undefined;
    // Without its estimate, a table can still be started.
    if (this.proposed || this.unfinished) this.#estimate().catch(() => {});
  }

  /** Works out how long a table would take. One with no rows is answered at once. */
  async propose() {
    this.#clear();
    this.estimates = undefined;
    try {
      if ((await this.#estimate())?.written.stories === 0) await this.run();
    } catch (thrown) {
      this.problem = explain(thrown);
    }
  }

  run() {
    return (this.#ended = this.#ask({ rows: this.rows }));
  }

  /** Asks in another way. If that is stopped or fails, the turn is as it was. */
  improve(question: Question) {
    return (this.#ended = this.#improve(question));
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

  async #improve(better: Question) {
    const { question, answer, draft, chips, route = '', quote, spoils } = this;
    const unfolded = this.#unfolded;
    this.question = better;
    const passages = answer?.nearest ?? draft.passages;
    await this.#ask({ gist: { route, chips }, understood: answer?.understood, passages, quote });
    if (this.answer) return;
    [this.question, this.answer, this.draft] = [question, answer, draft];
    [this.spoils, this.#unfolded] = [spoils, unfolded];
    if (this.problem?.code === 'canceled') this.problem = undefined;
  }

  /** What it had, such as a table's rows, stays in sight until the back end sends its own. */
  async #ask(had: Draft) {
    const { signal } = (this.#asking = new AbortController());
    this.#clear();
    this.draft = had;
    const onNews = (news: Draft) => (this.draft = { ...had, ...news });
    const onJob = (id: number) => (this.jobId = id);
    const [answer, problem] = await outcomeOf(api.ask(this.#request, { signal, onJob, onNews }));
    [this.#asking, this.jobId, this.problem] = [undefined, undefined, problem];
    if (answer) this.settle(answer);
  }

  /** Gives nothing if the question has been changed or asked meanwhile. */
  async #estimate() {
    const { question } = this;
    const estimate = (quote: boolean) => api.estimateEach({ ...this.#request, quote });
    const [written, quoted] = await Promise.all([estimate(false), estimate(true)]);
    if (question !== this.question || this.running) return undefined;
    return (this.estimates = { written, quoted });
  }

  #clear() {
    this.draft = {};
    this.answer = this.problem = undefined;
    this.spoils = this.#unfolded = false;
  }
}
