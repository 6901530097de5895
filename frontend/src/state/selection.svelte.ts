/* eslint-disable svelte/prefer-svelte-reactivity -- each set is replaced whole, as thousands change at once */
import { between } from '../lib/listing';
import type { Story } from '../types';

/** The ticked stories. Only those in sight count, so nothing hidden is ever changed. */
export class Selection {
  #ids = $state.raw<ReadonlySet<string>>(new Set());
  /** Where a range begins, and what was ticked before it was stretched. */
  #anchor?: { id: string; before: string[] };
  readonly #shown: () => Story[];

  readonly stories = $derived.by(() => this.#shown().filter(({ id }) => this.#ids.has(id)));

  constructor(shown: () => Story[]) {
    this.#shown = shown;
  }

  has(id: string) {
    return this.#ids.has(id);
  }

  toggle(id: string) {
    const before = [...this.#ids].filter((other) => other !== id);
    this.#ids = new Set(this.has(id) ? before : [...before, id]);
    this.#anchor = { id, before };
  }

  /** Ticks a range. It begins at the story that was last toggled, or failing that at `from`. */
  stretch(to: string, from = to) {
    const ids = this.#shown().map(({ id }) => id);
    if (!this.#anchor || !ids.includes(this.#anchor.id)) {
      this.#anchor = { id: from, before: [...this.#ids] };
    }
    this.#ids = new Set([...this.#anchor.before, ...between(ids, this.#anchor.id, to)]);
  }

  /** Has the next range begin afresh. */
  release() {
    this.#anchor = undefined;
  }

  selectAll() {
    this.#ids = new Set(this.#shown().map(({ id }) => id));
    this.release();
  }

  /** Keeps ticks that are out of sight from coming back unnoticed. */
  dropHidden() {
    if (this.stories.length < this.#ids.size) this.#ids = new Set(this.stories.map(({ id }) => id));
  }

  clear() {
    this.#ids = new Set();
    this.release();
  }
}
