import * as api from '../api';
import { explain } from '../lib/problem';
import type { Answer, Draft, Problem, Question } from '../types';

/** One question and what has come of it. */
export class Turn {
  draft = $state.raw<Draft>({});
  answer = $state.raw<Answer>();
  problem = $state.raw<Problem>();
  #asking = $state.raw<AbortController>();

  readonly running = $derived(this.#asking !== undefined);
  readonly text = $derived((this.answer?.answer ?? this.draft.text ?? '').trim());
  /** An unsupported answer cites its closest sentence, which must not pass for evidence. */
  readonly evidence = $derived(
    this.answer && !this.answer.unsupported ? this.answer.citations : [],
  );

  constructor(
    readonly question: Question,
    readonly scopeName: string,
    /** The turn whose question this one puts to another model. */
    readonly original?: Turn,
  ) {}

  async run() {
    const { signal } = (this.#asking = new AbortController());
    this.draft = {};
    this.answer = this.problem = undefined;
    try {
      this.answer = await api.ask(this.question, { signal, onNews: (news) => (this.draft = news) });
    } catch (thrown) {
      this.problem = explain(thrown);
    }
    this.#asking = undefined;
  }

  stop() {
    this.#asking?.abort();
  }

  /** Copies the answer with the quotations that support it. */
  async copy() {
    if (!this.answer) return;
    const quotations = this.evidence.map(({ text, title }) => `“${text}” (${title})`);
    await api.copyText([this.text, ...quotations].join('\n\n'));
  }
}
