import * as api from '../api';
import { stories } from '../lib/format';
import { capitalise } from '../lib/genres';
import type { Question, Scope } from '../types';
import type { Library } from './library.svelte';
import { Turn } from './turn.svelte';

/** The conversation, and the question that is being written. */
export class Chat {
  turns = $state.raw<Turn[]>([]);
  input = $state('');
  #chosen = $state.raw<Scope>({});
  readonly #library: Library;

  readonly originals = $derived(this.turns.filter((turn) => !turn.original));
  readonly running = $derived(this.turns.find((turn) => turn.running));
  // Tagging lists the stories again and again. As text this stays the same, and so do the suggestions.
  readonly #scopeText = $derived.by(() => {
    const { stories = [], genre, label } = this.#chosen;
    const held = stories.filter((id) => this.#library.find(id));
    // A scope that has lost all of its stories matches nothing, and never the whole shelf.
    return JSON.stringify({ stories: held.length > 0 ? held : this.#chosen.stories, genre, label });
  });
  readonly scope = $derived(JSON.parse(this.#scopeText) as Scope);
  readonly #shelfSize = $derived.by(() => this.#library.stories.length);

  constructor(library: Library) {
    this.#library = library;
  }

  /** Limits questions to some stories, a genre or a label. */
  choose(scope: Scope) {
    this.#chosen = scope;
  }

  /** Ready-made questions for the present scope. They are a nicety, so a failure gives none. */
  async suggest(): Promise<Question[]> {
    if (this.#shelfSize === 0) return [];
    return api.suggestQuestions(this.scope).catch(() => []);
  }

  send() {
    const text = this.input.trim();
    if (!text || this.running) return;
    this.input = '';
    this.ask({ text, scope: this.scope });
  }

  ask(question: Question) {
    this.#begin(new Turn(question, this.nameOf(question.scope)));
  }

  /** Puts a question to another chat model, which does not become the current one. */
  askAgain(original: Turn, model: string) {
    this.#begin(new Turn({ ...original.question, model }, original.scopeName, original));
  }

  /** A turn, and then its repeats with other models. */
  repliesTo(original: Turn) {
    return this.turns.filter((turn) => turn === original || turn.original === original);
  }

  retry(turn: Turn) {
    if (!this.running) void turn.run();
  }

  /** Takes a question back, to be reworded. */
  edit(turn: Turn) {
    this.input = turn.question.text;
    this.turns = this.turns.filter((other) => other !== turn);
  }

  nameOf({ stories: ids = [], genre, label }: Scope): string {
    if (ids.length > 1) return stories(ids.length);
    if (ids[0]) return this.#library.find(ids[0])?.title ?? 'A removed story';
    const kind = genre ? `${capitalise(genre)} stories` : 'Stories';
    if (label) return `${kind} labelled “${label}”`;
    return genre ? kind : 'Whole shelf';
  }

  #begin(turn: Turn) {
    if (this.running) return;
    this.turns = [...this.turns, turn];
    void turn.run();
  }
}
