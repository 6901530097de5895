import { findAll } from '../lib/find';
import { firstAfter } from '../lib/marks';
import type { Range } from '../lib/offsets';
import type { Reader } from './reader.svelte';

/** Finding a phrase in the story that is open. */
export class Finder {
  /** Counts the times that it was asked for, each of which takes the focus; 0 while closed. */
  calls = $state(0);
  input = $state('');
  #phrase = $state('');
  #at = $state(0);
  readonly #reader: Reader;

  readonly hits: Range[] = $derived.by(() =>
    findAll(this.#reader.book?.story.text ?? '', this.#phrase),
  );
  /** Past the last hit, it goes round to the first. */
  readonly index = $derived(firstAfter(this.hits, this.#at) % (this.hits.length || 1));
  readonly current = $derived(this.hits[this.index]);
  readonly searched = $derived(this.#phrase.trim() !== '');

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  open() {
    this.calls++;
    this.#reader.contentsShown = false;
  }

  /** Looks for what was typed, from the place being read. Reports whether that was new. */
  search() {
    if (this.input === this.#phrase) return false;
    [this.#phrase, this.#at] = [this.input, this.#reader.top];
    this.#show(this.current);
    return true;
  }

  step(by: 1 | -1) {
    if (!this.search()) this.#show(this.hits.at((this.index + by) % this.hits.length));
  }

  close() {
    this.calls = 0;
    this.input = this.#phrase = '';
  }

  #show(hit: Range | undefined) {
    if (!hit) return;
    this.#at = hit.start;
    this.#reader.reveal(hit);
  }
}
