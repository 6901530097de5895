import * as api from '../api';
import { outcomeOf } from '../lib/problem';
import type { Found, Problem, Scope } from '../types';

/** In milliseconds: a pause in typing. A search by meaning runs a model, so it waits longer. */
const pause = { words: 150, meaning: 400 };

/** A search of the stories' text. The last results stay until the next ones come. */
export class Search {
  input = $state('');
  byMeaning = $state(false);
  found = $state.raw<Found>();
  problem = $state.raw<Problem>();
  running = $state(false);
  /** Counts the times that it was asked for, each of which takes the focus. */
  calls = $state(0);
  /** Counts the times that the stories' texts may have changed. */
  changes = $state(0);
  /** The words that are to be looked for past the reading places too. */
  #unguarded = '';

  /** Empty until there is a word to look for. */
  readonly text = $derived(/[\p{L}\p{N}]/u.test(this.input) ? this.input.trim() : '');

  /** Searches once typing has paused. The function that it returns calls the search off. */
  start(scope: Scope | undefined): (() => void) | undefined {
    const { text, byMeaning } = this;
    if (text !== this.#unguarded) this.#unguarded = '';
    const to_place = !this.#unguarded;
    this.running = text !== '' && scope !== undefined;
    if (!text || !scope) {
      this.found = this.problem = undefined;
      return undefined;
    }
    const stop = new AbortController();
    const search = async () => {
      const [found, problem] = await outcomeOf(
        api.findStories({ text, by_meaning: byMeaning, scope, to_place }, stop.signal),
      );
      if (stop.signal.aborted) return;
      [this.found, this.problem, this.running] = [found, problem, false];
    };
    const timer = setTimeout(() => void search(), byMeaning ? pause.meaning : pause.words);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }

  passPlaces() {
    this.#unguarded = this.text;
    this.changes++;
  }
}
