import { mentionsIn } from '../lib/cast';
import type { Range } from '../lib/offsets';
import type { Reader } from './reader.svelte';

/** Stepping through the places where the open story names a character. */
export class Mentions {
  index = $state(0);
  #shown = $state(false);
  readonly #reader: Reader;

  readonly character = $derived.by(() =>
    this.#shown ? this.#reader.request?.character : undefined,
  );
  readonly hits: Range[] = $derived.by(() => {
    const text = this.#reader.book?.story.text;
    return this.character && text ? mentionsIn(text, this.character) : [];
  });
  readonly current = $derived(this.hits[this.index] ?? this.hits[0]);
  /** How many an edit has moved or taken out. */
  readonly lost = $derived((this.character?.mentions.length ?? 0) - this.hits.length);

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  start() {
    [this.#shown, this.index] = [true, 0];
  }

  /** Past either end, it goes round to the other. */
  step(by: 1 | -1) {
    if (this.hits.length === 0) return;
    this.index = (this.index + by + this.hits.length) % this.hits.length;
    if (this.current) this.#reader.reveal(this.current);
  }

  close() {
    this.#shown = false;
  }
}
