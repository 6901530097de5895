import * as api from '../api';
import { explain } from '../lib/problem';
import type { Machine, Problem, Settings } from '../types';

/** The settings file, and the machine that it is for. */
export class Preferences {
  machine = $state.raw<Machine>();
  /** Why the file cannot be read. The last good settings hold meanwhile. */
  damage = $state.raw<Problem>();
  /** Why the last change was not made. */
  refusal = $state.raw<Problem>();
  #saved = $state.raw<Settings>();
  #unsaved = $state.raw<Partial<Settings>[][]>([]);
  #queue: Promise<unknown> = Promise.resolve();
  readonly #onChange: () => unknown;

  /** With the changes that are still on their way, so that controls answer at once. */
  readonly settings = $derived(
    this.#saved &&
      this.#unsaved.flat().reduce<Settings>((all, change) => ({ ...all, ...change }), this.#saved),
  );

  constructor(onChange: () => unknown) {
    this.#onChange = onChange;
  }

  refresh() {
    return this.#inTurn(() => this.#read());
  }

  /** Makes changes in order, up to the first that is refused. Reports whether all were made. */
  change(...changes: Partial<Settings>[]) {
    this.#unsaved = [...this.#unsaved, changes];
    return this.#inTurn(async () => {
      const refusal = await this.#write(changes);
      await this.#read();
      this.refusal = this.damage ? undefined : refusal;
      this.#unsaved = this.#unsaved.slice(1);
      this.#onChange();
      return refusal === undefined;
    });
  }

  /** Colours the menus and the system's dialogs. */
  tintFrame(theme: string) {
    void api.setTheme(theme);
  }

  /** Calls can overtake each other on their way to the back end. */
  #inTurn<T>(work: () => Promise<T>) {
    const done = this.#queue.then(work);
    this.#queue = done;
    return done;
  }

  async #write(changes: Partial<Settings>[]) {
    try {
      for (const [key, value] of changes.flatMap((change) => Object.entries(change))) {
        await api.configure(key, String(value));
      }
      return undefined;
    } catch (thrown) {
      return explain(thrown);
    }
  }

  async #read() {
    try {
      [this.#saved, this.machine] = await Promise.all([api.settings(), api.machine()]);
      this.damage = undefined;
    } catch (thrown) {
      this.damage = explain(thrown);
    }
  }
}
