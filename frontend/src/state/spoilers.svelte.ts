import * as api from '../api';
import type { NumberedChapter } from '../types';
import type { Library } from './library.svelte';

/** The last chapter that may be told, the reading place, or with 0 no limit. */
export type LimitChoice = number | 'follow';

/** The stories' spoiler limits. The back end keeps and enforces them. */
export class Spoilers {
  /** Counts the changes to the shelf, after any of which a story may have other chapters. */
  changes = $state(0);
  readonly #library: Library;

  /** Changes when a limit does, but not with each line that a followed reading place moves. */
  readonly summary = $derived.by(() =>
    this.#library.stories
      .flatMap((story) =>
        story.spoiler_limit ? [story.id, story.spoiler_limit, story.spoiler_follows] : [],
      )
      .join(),
  );

  constructor(library: Library) {
    this.#library = library;
  }

  async limit(id: string, choice: LimitChoice) {
    const asked = choice === 'follow' ? { follow: true } : { chapter: choice };
    await this.#library.attempt(() => api.limitSpoilers(id, asked).finally(this.#library.refresh));
  }

  /** They only name things, so a failure gives none. */
  chapters(id: string): Promise<NumberedChapter[]> {
    return api.listChapters(id).catch(() => []);
  }
}
