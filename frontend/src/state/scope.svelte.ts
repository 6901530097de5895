import { capitalise, stories } from '../lib/format';
import type { Scope } from '../types';
import type { Library } from './library.svelte';

const onlyStory = ({ stories }: Scope) => (stories?.length === 1 ? stories[0] : undefined);

/** What the next question is asked of. */
export class ChatScope {
  #chosen = $state.raw<Scope>({});
  readonly #library: Library;

  // Tagging lists the stories again and again. As text this stays the same, and so do the suggestions.
  readonly #text = $derived.by(() => {
    const { stories = [], genre, label } = this.#chosen;
    const held = stories.filter((id) => this.#library.find(id));
    // A scope that has lost all of its stories matches nothing, and never the whole shelf.
    return JSON.stringify({ stories: held.length > 0 ? held : this.#chosen.stories, genre, label });
  });
  readonly current = $derived(JSON.parse(this.#text) as Scope);
  /** The id of its story, if it has just one. */
  readonly story = $derived(onlyStory(this.current));

  constructor(library: Library) {
    this.#library = library;
  }

  /** Limits questions to some stories, a genre or a label. */
  choose(scope: Scope) {
    this.#chosen = scope;
  }

  /** A command may have named its stories by title, which its answer's scope has resolved. */
  byId(asked: Scope, answered: Scope): Scope {
    const strange = asked.stories?.some((id) => !this.#library.find(id));
    return strange && answered.stories ? { ...asked, stories: answered.stories } : asked;
  }

  nameOf({ stories: ids = [], genre, label }: Scope): string {
    if (ids.length > 1) return stories(ids.length);
    if (ids[0]) return this.#library.find(ids[0])?.title ?? 'A removed story';
    const kind = genre ? `${capitalise(genre)} stories` : 'Stories';
    if (label) return `${kind} labelled “${label}”`;
    return genre ? kind : 'Whole shelf';
  }
}
