import * as api from '../api';
import { toOffset } from '../lib/offsets';
import type { Contents, StoryDocument } from '../types';
import type { Library } from './library.svelte';
import type { Reader } from './reader.svelte';

/** Corrections to the open story's chapters, and what the back end has to say of them. */
export class Chapters {
  #contents = $state.raw<Contents>();
  #asked = 0;
  readonly #library: Library;
  readonly #reader: Reader;

  readonly #open = $derived.by(() =>
    this.#contents?.story_id === this.#reader.book?.story.id ? this.#contents : undefined,
  );
  readonly offered = $derived(this.#open?.offered);
  readonly notes = $derived(this.#open?.notes ?? []);

  constructor(library: Library, reader: Reader) {
    this.#library = library;
    this.#reader = reader;
  }

  /** The story can be read without its notes or its offer, so a failure gives none. */
  async review({ id }: StoryDocument) {
    const asked = ++this.#asked;
    const contents = await api.storyContents(id).catch(() => undefined);
    if (asked === this.#asked) this.#contents = contents;
  }

  /** With no title, the paragraph gives it. */
  start({ id, text }: StoryDocument, at: number, title: string) {
    return this.#change(() => api.startChapter(id, toOffset(text, at), title));
  }

  join({ id }: StoryDocument, number: number) {
    return this.#change(() => api.joinChapter(id, number));
  }

  rename({ id }: StoryDocument, number: number, title: string) {
    return this.#change(() => api.renameChapter(id, number, title));
  }

  answerOffer({ id }: StoryDocument, take: boolean) {
    return this.#change(() => api.answerChapterOffer(id, take));
  }

  /** The rest of the window follows the back end's event, which is paced, and too late for the reader. */
  async #change(change: () => Promise<Contents>) {
    this.#library.dismiss();
    await this.#library.attempt(async () => {
      this.#contents = await change();
      await this.#reader.refresh();
    });
  }
}
