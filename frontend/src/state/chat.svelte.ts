import * as api from '../api';
import { capitalise } from '../lib/genres';
import type { Question, Scope } from '../types';
import type { Library } from './library.svelte';
import { Turn } from './turn.svelte';

/** One story, one genre, or with neither the whole shelf. */
export interface Subject {
  storyId?: string;
  genre?: string;
}

/** The conversation, and the question that is being written. */
export class Chat {
  turns = $state.raw<Turn[]>([]);
  input = $state('');
  #chosen = $state.raw<Subject>({});
  readonly #library: Library;

  readonly originals = $derived(this.turns.filter((turn) => !turn.original));
  readonly running = $derived(this.turns.find((turn) => turn.running));
  // Tagging lists the stories again and again. These stay the same, and so do the suggestions.
  readonly storyId = $derived.by(() => this.#library.find(this.#chosen.storyId)?.id);
  readonly genre = $derived.by(
    () => this.#library.genres.find(({ name }) => name === this.#chosen.genre)?.name,
  );
  readonly #shelfSize = $derived.by(() => this.#library.stories.length);

  constructor(library: Library) {
    this.#library = library;
  }

  /** Limits questions to a story or a genre, for as long as the shelf holds it. */
  choose(subject: Subject) {
    this.#chosen = subject;
  }

  get scope(): Scope {
    if (this.storyId) return { stories: [this.storyId] };
    return this.genre ? { genre: this.genre } : {};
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

  nameOf(scope: Scope): string {
    const [story] = scope.stories ?? [];
    if (story) return this.#library.find(story)?.title ?? story;
    return scope.genre ? `${capitalise(scope.genre)} stories` : 'Whole shelf';
  }

  #begin(turn: Turn) {
    if (this.running) return;
    this.turns = [...this.turns, turn];
    void turn.run();
  }
}
