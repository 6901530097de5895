import * as api from '../api';
import type { Question, SavedChat } from '../types';
import type { Models } from './models.svelte';
import type { ChatScope } from './scope.svelte';
import { Turn } from './turn.svelte';

/** The turns of one chat, of which one at a time is answered. */
export class Conversation {
  /** Undefined until its first answer is saved. */
  id = $state<string>();
  turns = $state.raw<Turn[]>([]);
  /** The turn that was last asked. It is a new object each time, so that a repeat counts. */
  asked = $state.raw<{ turn: Turn }>();
  #title = $state<string>();
  /** The spoiler limits that its turns were last folded by. */
  #foldedBy?: string;
  readonly #scope: ChatScope;
  readonly #models: Models;

  readonly originals = $derived(this.turns.filter((turn) => !turn.original));
  readonly running = $derived(this.turns.find((turn) => turn.running));

  constructor(scope: ChatScope, models: Models, saved?: SavedChat) {
    this.#scope = scope;
    this.#models = models;
    if (saved) this.#restore(saved);
  }

  get title() {
    const first = this.turns.find((turn) => turn.answer) ?? this.turns[0];
    return this.#title ?? first?.question.text ?? '';
  }

  set title(title: string) {
    this.#title = title;
  }

  /** A chat stops at the reading place in any story but the one that its reader has asked more of. */
  ask(question: Question) {
    const about = question.scope.stories?.join();
    const to_place = !this.originals.some(
      ({ question: { to_place, scope } }) =>
        to_place === false && about && about === scope.stories?.join(),
    );
    if (!this.running) this.#begin(new Turn(this, { to_place, ...question }));
  }

  tellMore({ question: { scope, to_place } }: Turn) {
    this.ask({ text: 'Tell me more', scope, to_place });
  }

  /** Puts a question to another chat model, which does not become the current one. */
  askAgain(original: Turn, model: string) {
    if (!this.running) this.#begin(new Turn(this, { ...original.question, model }, original));
  }

  /** Asks a changed question in a turn's place, which may be in the middle of its answer. */
  async amend(turn: Turn, changes: Partial<Question>) {
    await turn.stop();
    if (this.running) return;
    const question = { ...turn.question, look_harder: false, ...changes };
    // Other models' answers are to the question as it was, so they keep it above them.
    if (this.repliesTo(turn).length > 1) return this.ask(question);
    turn.question = question;
    turn.answer = undefined;
    turn.draft = {};
    this.#begin(turn);
  }

  /** Has a question read in the other way that its answer offers. */
  async askOtherWay(turn: Turn) {
    if (turn.other) await this.amend(turn, { as: turn.other.key });
  }

  /** Asks for a better answer in the place of a turn's, which it keeps if none comes. */
  improve(turn: Turn, how: Pick<Question, 'look_harder' | 'quote' | 'to_place'>) {
    if (this.running) return;
    this.#place(turn);
    void turn.improve(this.#answerable({ ...turn.question, ...how }));
  }

  /** Starts a table, of answers or of quotations, or resumes it as it was. */
  tabulate(turn: Turn, quote = turn.question.quote) {
    if (this.running) return;
    turn.question = { ...turn.question, each: true, quote };
    this.#place(turn);
    void turn.run();
  }

  retry(turn: Turn) {
    if (this.running) return;
    if (!turn.question.each) turn.question = this.#answerable(turn.question);
    this.#place(turn);
    void turn.run();
  }

  /** Folds the turns anew if the spoiler limits have changed. If that fails they stay as they are. */
  async fold(limits: string) {
    const changed = limits !== (this.#foldedBy ?? limits);
    this.#foldedBy = limits;
    const saved = changed && this.id && (await api.openChat(this.id).catch(() => undefined));
    if (!saved || limits !== this.#foldedBy) return;
    for (const turn of this.turns.filter(({ running }) => !running))
      turn.spoils = saved.turns?.find(({ id }) => id === turn.id)?.folded ?? false;
  }

  /** Only from the screen: what has been saved of it stays. */
  drop(turn: Turn) {
    this.turns = this.turns.filter((other) => other !== turn);
  }

  /** A turn, and then its repeats with other models. */
  repliesTo(original: Turn) {
    return this.turns.filter((turn) => turn === original || turn.original === original);
  }

  /** Until the chat model has come, a quotation is the answer that can be had. */
  #answerable(question: Question): Question {
    return this.#models.quotesOnly && !question.model ? { ...question, quote: true } : question;
  }

  #begin(turn: Turn) {
    turn.question = this.#answerable(turn.question);
    this.#place(turn);
    void (turn.question.each ? turn.propose() : turn.run());
  }

  /** A turn that is not yet saved goes last, where it will be saved. */
  #place(turn: Turn) {
    if (!turn.id) this.turns = [...this.turns.filter((other) => other !== turn), turn];
    this.asked = { turn };
  }

  #restore({ title, turns = [] }: SavedChat) {
    this.#title = title;
    for (const { question, answer, repeats, folded = false } of turns) {
      const repeated = repeats ? this.turns.find(({ id }) => id === repeats) : undefined;
      const scope = this.#scope.byId(question.scope, answer.scope);
      // A command lifted the limit for its own run, and not for asking again here.
      const again = { ...question, scope, allow_spoilers: false, to_place: true };
      const turn = new Turn(this, again, repeated?.original ?? repeated);
      turn.settle(answer);
      turn.spoils = folded;
      this.turns = [...this.turns, turn];
      this.asked = { turn };
    }
  }
}
