import * as api from '../api';
import type { Question, SavedChat, Scope } from '../types';
import { Conversation } from './conversation.svelte';
import type { Library } from './library.svelte';
import type { Models } from './models.svelte';
import { ChatScope } from './scope.svelte';
import type { Turn } from './turn.svelte';

/** The conversation on the screen, and the question that is being written. */
export class Chat {
  readonly scope: ChatScope;
  conversation: Conversation;
  input = $state('');
  /** The next question is for each story apart. */
  each = $state(false);
  /** Counts the times that the question's field was called for, each of which takes the focus. */
  calls = $state(0);
  /** The saved chats are shown in place of the conversation. */
  browsing = $state(false);
  #left = $state.raw<Conversation[]>([]);
  readonly #library: Library;
  readonly #models: Models;

  /** Those that were left in the middle of an answer, which goes on and is saved. */
  readonly elsewhere = $derived(this.#left.filter((conversation) => conversation.running));
  readonly #shelfSize = $derived.by(() => this.#library.stories.length);

  constructor(library: Library, models: Models) {
    this.#library = library;
    this.#models = models;
    this.scope = new ChatScope(library);
    this.conversation = $state.raw(this.#begin());
  }

  get running() {
    return this.conversation.running;
  }

  /** Ready-made questions for the present scope. They are a nicety, so a failure gives none. */
  async suggest(): Promise<Question[]> {
    if (this.#shelfSize === 0 || this.#library.find(this.scope.story)?.spoiler_limit) return [];
    return api.suggestQuestions(this.scope.current).catch(() => []);
  }

  send() {
    const text = this.input.trim();
    if (!text || this.running) return;
    const each = this.each && !this.scope.story;
    [this.input, this.each] = ['', false];
    this.conversation.ask({ text, scope: this.scope.current, each });
  }

  /** Takes a question back, to be reworded. */
  edit(turn: Turn) {
    [this.input, this.each] = [turn.question.text, turn.question.each ?? false];
    this.conversation.drop(turn);
    this.calls++;
  }

  /** Readies the question that is being written for another scope. */
  turnTo(scope: Scope) {
    this.scope.choose(scope);
    this.calls++;
  }

  startAfresh() {
    this.#switchTo(this.#begin());
  }

  /** Goes on with a conversation, in the scope of its last question. */
  resume(conversation: Conversation) {
    this.#switchTo(conversation);
    this.scope.choose(conversation.turns.at(-1)?.question.scope ?? {});
  }

  async open(id: string) {
    await this.#library.attempt(async () => {
      const live = this.held([id]).find((conversation) => conversation.running);
      this.resume(live ?? this.#begin(await api.openChat(id)));
    });
  }

  /** Those of some saved chats that are on the screen, or being answered. */
  held(ids: string[]) {
    return [this.conversation, ...this.elsewhere].filter(({ id }) => id && ids.includes(id));
  }

  /** Lets go of chats that are to be deleted. */
  async forget(ids: string[]) {
    const held = this.held(ids);
    for (const { running } of held) await running?.stop();
    if (held.includes(this.conversation)) this.conversation = this.#begin();
  }

  #begin(saved?: SavedChat) {
    return new Conversation(this.scope, this.#models, saved);
  }

  #switchTo(next: Conversation) {
    this.#left = [...this.elsewhere, this.conversation].filter((other) => other !== next);
    this.conversation = next;
    this.browsing = false;
  }
}
