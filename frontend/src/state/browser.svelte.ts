import { nameMatcher, namesOf, passes, sorted, type Filter, type Order } from '../lib/listing';
import type { Line, Scope, Story } from '../types';
import type { Library } from './library.svelte';
import { Search } from './search.svelte';
import { Selection } from './selection.svelte';

export type Edit = 'rename' | 'tag' | 'label' | 'note' | 'remove';

const noFilter: Filter = { genre: '', label: '', length: '', state: '' };

/** Which stories the Library shows, in what order, and which are being worked on. */
export class Browser {
  order = $state<Order>('title');
  /** Whether each row has its story's pitch and note. */
  detailed = $state(false);
  /** The dialog that is open. */
  editing = $state.raw<{ edit: Edit; stories: Story[] }>();
  /** The story that the keyboard is at. */
  cursor = $state<string>();
  /** Set until the row at the cursor has taken the focus. */
  focusWanted = $state(false);
  /** How far which list was scrolled, to come back to it from another screen. */
  scrolled = { listing: '', offset: 0 };
  readonly search = new Search();
  readonly selection: Selection = new Selection(() => this.shown);
  #filter = $state.raw(noFilter);
  readonly #library: Library;

  /** A genre or label lapses once no story has it. */
  readonly filter: Filter = $derived.by(() => {
    const { genre, label, length, state } = this.#filter;
    const { genres, labels } = this.#library;
    return {
      genre: genres.find(({ name }) => name === genre)?.name ?? '',
      label: labels.find(({ name }) => name === label)?.name ?? '',
      length,
      state,
    };
  });

  // In stages, so that a keystroke neither sorts nor folds 5,000 titles again.
  readonly #sorted = $derived.by(() => sorted(this.#library.stories, this.order));
  readonly #filtered = $derived(this.#sorted.filter((story) => passes(story, this.filter)));
  readonly #names = $derived(this.#filtered.map(namesOf));

  /** In a search, stories that match by name come first, and then the best by their text. */
  readonly shown: Story[] = $derived.by(() => {
    const { text, byMeaning, found } = this.search;
    if (!text) return this.#filtered;
    const matches = nameMatcher(text);
    const named = byMeaning ? [] : this.#filtered.filter((_, i) => matches(this.#names[i] ?? ''));
    const others = (found?.matches ?? [])
      .flatMap(({ story_id }) => this.#library.find(story_id) ?? [])
      .filter((story) => passes(story, this.filter) && !named.includes(story));
    return [...named, ...others];
  });

  readonly cursorIndex = $derived(
    Math.max(
      this.shown.findIndex(({ id }) => id === this.cursor),
      0,
    ),
  );

  /** What the filters let through, or undefined for nothing. Scopes know nothing of length or state. */
  readonly filterScope: Scope | undefined = $derived.by(() => {
    const { genre, label, length, state } = this.filter;
    if (this.#filtered.length === 0) return undefined;
    if (length || state) return { stories: this.#filtered.map(({ id }) => id) };
    return { genre: genre || undefined, label: label || undefined };
  });

  /** The stories that are selected, or else those that are shown once a search has answered. */
  readonly scope: Scope | undefined = $derived.by(() => {
    const ticked = this.selection.stories;
    if (ticked.length > 0) return { stories: ticked.map(({ id }) => id) };
    if (this.search.running || this.shown.length === 0) return undefined;
    const filtered = !this.search.text && this.shown.length > 1;
    return filtered ? this.filterScope : { stories: this.shown.map(({ id }) => id) };
  });

  constructor(library: Library) {
    this.#library = library;
  }

  linesOf(id: string): Line[] {
    if (!this.search.text) return [];
    return this.search.found?.matches.find(({ story_id }) => story_id === id)?.lines ?? [];
  }

  narrow(change: Partial<Filter>) {
    this.#filter = { ...this.filter, ...change };
  }

  showAll() {
    this.#filter = noFilter;
    this.search.input = '';
  }

  /** Takes the keyboard to a row, or as near to it as the list goes. */
  goTo(index: number) {
    this.cursor = this.shown[Math.max(Math.min(index, this.shown.length - 1), 0)]?.id;
    this.focusWanted = this.cursor !== undefined;
  }

  /** Ticks what is shown, unless that is still the answer to an earlier search. */
  selectAll() {
    if (!this.search.running) this.selection.selectAll();
  }

  edit(edit: Edit, stories = this.selection.stories) {
    this.editing = { edit, stories };
  }
}
