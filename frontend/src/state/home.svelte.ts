import { SvelteSet } from 'svelte/reactivity';
import * as api from '../api';
import { mayBeSpoilt } from '../lib/guide';
import { toOffset, type Range } from '../lib/offsets';
import { latest, paced } from '../lib/pace';
import { findAgain, selectedPerson } from '../lib/people';
import { outcomeOf } from '../lib/problem';
import type { CastCorrection, Guide, GuideRequest, Person, Problem, StoryDocument } from '../types';
import type { Library } from './library.svelte';

export type Part = 'so_far' | 'outline' | 'synopsis' | 'people';

/** A story's own page: its guide and its characters, as far as they may be told. */
export class Home {
  /** Undefined until they have been fetched. */
  guide = $state.raw<Guide>();
  people = $state.raw<Person[]>();
  problem = $state.raw<Problem>();
  #id = $state<string>();
  #part = $state<Part>();
  #person = $state.raw<Person>();
  /** The stories that are to be told whole, though they are not finished. */
  readonly #revealed = new SvelteSet<string>();
  readonly #library: Library;

  readonly story = $derived.by(() => this.#library.find(this.#id));
  /** Whether the page stops at the reading place, or at a limit. */
  readonly guarded = $derived.by(() => {
    const { story } = this;
    if (!story) return true;
    return mayBeSpoilt(story) ? !this.#revealed.has(story.id) : !!story.spoiler_limit;
  });
  readonly part: Part = $derived(this.#part ?? (this.guarded ? 'so_far' : 'synopsis'));
  /** The character whose page is open, for as long as they may be told of. */
  readonly person = $derived(this.#person && this.people && findAgain(this.people, this.#person));

  readonly refresh = latest(
    async () => {
      const request = this.requestFor(this.#id ?? '');
      const read = Promise.all([api.storyGuide(request), api.storyPeople(request)]);
      return { id: request.story, outcome: await outcomeOf(read) };
    },
    ({ id, outcome: [found, problem] }) => {
      if (id === this.#id) [[this.guide, this.people], this.problem] = [found ?? [], problem];
    },
  );

  /** For notes as they are written, and a reading place as it moves. */
  readonly refreshSoon = paced(this.refresh);

  constructor(library: Library) {
    this.#library = library;
  }

  /** What it held is dropped, as the story may by now have a narrower limit. */
  open(id: string) {
    this.#id = id;
    this.guide = this.people = this.problem = this.#part = this.#person = undefined;
  }

  show(part: Part, person?: Person) {
    [this.#part, this.#person] = [part, person];
  }

  /** The back end knows whether it is finished or has a limit, and the listing may be behind. */
  requestFor(id: string): GuideRequest {
    return { story: id, to_place: !this.#revealed.has(id) };
  }

  reveal(id: string, whole: boolean) {
    if (whole) this.#revealed.add(id);
    else this.#revealed.delete(id);
  }

  async correct(correction: CastCorrection) {
    const id = this.#id ?? '';
    this.#person = this.person;
    this.#library.dismiss();
    await this.#library.attempt(() => api.correctCast(this.requestFor(id), correction));
    await this.refresh();
  }

  /** Whom some words of a story name. It only makes an offer, so a failure gives nobody. */
  async whoIs({ id, text }: StoryDocument, { start, end }: Range) {
    const people = await api.storyPeople(this.requestFor(id)).catch(() => []);
    const bytes = { start: toOffset(text, start), end: toOffset(text, end) };
    return selectedPerson(people, text.slice(start, end), bytes);
  }
}
