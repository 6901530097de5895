import * as api from '../api';
import { toOffset } from '../lib/offsets';
import type { StoryDocument } from '../types';

/** In milliseconds. Short, because the window gives no warning before it closes. */
const settle = 500;

/** Saves the place that is being read, once the scrolling has settled. */
export class Bookmark {
  #unsaved?: { story: StoryDocument; at: number };
  #timer?: ReturnType<typeof setTimeout>;
  #saving: Promise<unknown> = Promise.resolve();

  move(story: StoryDocument, at: number) {
    this.#unsaved = { story, at };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), settle);
  }

  /** Saves go in turn. One that fails is not worth interrupting the reading for. */
  save() {
    if (this.#unsaved) {
      const { story, at } = this.#unsaved;
      this.#unsaved = undefined;
      this.#saving = this.#saving
        .then(() => api.savePosition(story.id, toOffset(story.text, at)))
        .catch(() => undefined);
    }
    return this.#saving;
  }
}
