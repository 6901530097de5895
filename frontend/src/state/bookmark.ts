import * as api from '../api';
import { toOffset } from '../lib/offsets';
import type { StoryDocument } from '../types';

/** In milliseconds. Short, because the window gives no warning before it closes. */
const settle = 500;

/** Hears of each reading place that has been saved, and the reading state that came of it. */
export type OnRead = (id: string, state: string) => void;

/** Saves the reading place and the place last shown, once the scrolling has settled. */
export class Bookmark {
  #unsaved?: { story: StoryDocument; read?: number; shown: number };
  #timer?: ReturnType<typeof setTimeout>;
  #saving: Promise<unknown> = Promise.resolve();
  readonly #onRead: OnRead;

  constructor(onRead: OnRead) {
    this.#onRead = onRead;
  }

  read(story: StoryDocument, at: number) {
    this.#unsaved = { story, read: at, shown: at };
    this.#saveSoon();
  }

  show(story: StoryDocument, at: number) {
    this.#unsaved = { ...this.#unsaved, story, shown: at };
    this.#saveSoon();
  }

  /** Saves go in turn. One that fails is not worth interrupting the reading for. */
  save() {
    if (this.#unsaved) {
      const { story, read, shown } = this.#unsaved;
      this.#unsaved = undefined;
      const write = async () => {
        const state = await api.saveBookmark(story.id, {
          read: read === undefined ? undefined : toOffset(story.text, read),
          shown: toOffset(story.text, shown),
        });
        if (read !== undefined) this.#onRead(story.id, state);
      };
      this.#saving = this.#saving.then(write).catch(() => undefined);
    }
    return this.#saving;
  }

  #saveSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), settle);
  }
}
