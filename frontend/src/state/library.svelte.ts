import * as api from '../api';
import { tally } from '../lib/genres';
import { latest, paced } from '../lib/pace';
import { explain } from '../lib/problem';
import type { Mark } from '../lib/reading';
import type { Problem, Story } from '../types';

/** What was just done, and the way back. */
export interface Undoable {
  message: string;
  undo: () => Promise<unknown>;
}

/** The stories on the shelf, and the outcome of the last change to it. */
export class Library {
  stories = $state.raw<Story[]>([]);
  problem = $state.raw<Problem>();
  undoable = $state.raw<Undoable>();
  /** The id of the story whose History is open. */
  historyOf = $state<string>();
  #listing = '';

  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is rebuilt, never changed
  readonly #byId = $derived(new Map(this.stories.map((story) => [story.id, story])));
  readonly words = $derived(this.stories.reduce((sum, story) => sum + story.words, 0));
  /** The genres in use, commonest first, and likewise the labels. */
  readonly genres = $derived(tally(this.stories.flatMap((story) => story.genres)));
  readonly labels = $derived(tally(this.stories.flatMap((story) => story.labels)));
  readonly drafts = $derived(
    this.stories.flatMap((draft) => {
      const earlier = this.find(draft.draft_of);
      return earlier ? { draft, earlier } : [];
    }),
  );

  readonly refresh = latest(api.listStories, (stories) => {
    // Most listings bring no news, and comparing costs less than sorting and drawing again.
    const listing = JSON.stringify(stories);
    if (listing !== this.#listing) this.stories = stories;
    this.#listing = listing;
  });

  /** For work that reports many times a second, as each listing is of the whole shelf. */
  readonly refreshSoon = paced(this.refresh);

  find(id: string | undefined) {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  rename(id: string, title: string, author: string) {
    return this.#change(() => api.renameStory(id, title, author));
  }

  /** With no genres, the stories go back to their predicted ones. */
  tag(ids: string[], genres: string[]) {
    return this.#change(() => api.tagStories(ids, genres));
  }

  label(ids: string[], add: string[], remove: string[]) {
    return this.#change(() => api.labelStories(ids, add, remove));
  }

  /** An empty one clears it. */
  note(id: string, note: string) {
    return this.#change(() => api.noteStory(id, note));
  }

  mark(ids: string[], mark: Mark) {
    return this.#change(() => api.markStories(ids, mark === 'follow' ? '' : mark));
  }

  remove(ids: string[]) {
    this.undoable = undefined; // it may need one of them
    return this.#change(() => api.removeStories(ids));
  }

  replaceDraft(id: string) {
    return this.#settleOffer(id, api.replaceDraft, (earlier) => ({
      message: `“${earlier.title}” now has the new draft’s text.`,
      undo: () => api.undoReplace(earlier.id),
    }));
  }

  keepBothDrafts(id: string) {
    return this.#settleOffer(id, api.keepBothDrafts, (earlier) => ({
      message: `“${earlier.title}” and its draft stay two stories.`,
      undo: () => api.offerDraft(id, earlier.id),
    }));
  }

  async undo() {
    const { undoable } = this;
    this.undoable = undefined;
    return undoable !== undefined && this.#change(undoable.undo);
  }

  dismiss() {
    this.problem = undefined;
  }

  /** Keeps any failure as the problem to show. Reports whether the work was done. */
  async attempt(work: () => Promise<unknown>) {
    try {
      await work();
      return true;
    } catch (thrown) {
      this.problem = explain(thrown);
      return false;
    }
  }

  async #settleOffer(
    id: string,
    settle: (id: string) => Promise<unknown>,
    describe: (earlier: Story) => Undoable,
  ) {
    const earlier = this.find(this.find(id)?.draft_of);
    if (!earlier || !(await this.#change(() => settle(id)))) return false;
    this.undoable = describe(earlier);
    return true;
  }

  /** A change to many stories may fail part of the way, so the shelf is listed regardless. */
  async #change(change: () => Promise<unknown>) {
    this.dismiss();
    const changed = await this.attempt(change);
    await this.attempt(this.refresh);
    return changed;
  }
}
