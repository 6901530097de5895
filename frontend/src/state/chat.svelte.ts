import * as api from '../api';
import type { Question, Scope } from '../types';
import type { Library } from './library.svelte';
import { Turn } from './turn.svelte';

/** The conversation, and the question that is being written. */
export class Chat {
  turns = $state.raw<Turn[]>([]);
  input = $state('');
  #chosen = $state('');
  readonly #library: Library;

  readonly running = $derived(this.turns.find((turn) => turn.running));

  constructor(library: Library) {
    this.#library = library;
  }

  /** The story that questions are about, or '' for the whole shelf. */
  get storyId() {
    return this.#library.find(this.#chosen)?.id ?? '';
  }

  set storyId(id: string) {
    this.#chosen = id;
  }

  get scope(): Scope {
    return this.storyId ? { stories: [this.storyId] } : {};
  }

  /** Ready-made questions for the present scope. They are a nicety, so a failure gives none. */
  async suggest(): Promise<Question[]> {
    if (this.#library.stories.length === 0) return [];
    return api.suggestQuestions(this.scope).catch(() => []);
  }

  send() {
    const text = this.input.trim();
    if (!text || this.running) return;
    this.input = '';
    this.ask({ text, scope: this.scope });
  }

  ask(question: Question) {
    if (this.running) return;
    const turn = new Turn(question, this.nameOf(question.scope));
    this.turns = [...this.turns, turn];
    void turn.run();
  }

  retry(turn: Turn) {
    if (!this.running) void turn.run();
  }

  /** Takes a question back, to be reworded. */
  edit(turn: Turn) {
    this.input = turn.question.text;
    this.turns = this.turns.filter((other) => other !== turn);
  }

  nameOf(scope: Scope): string {
    const [story] = scope.stories ?? [];
    return story ? (this.#library.find(story)?.title ?? story) : 'Whole shelf';
  }
}
