import * as api from '../api';
import { findChapter, headingAt, layOut, type Book } from '../lib/book';
import { follow, toIndices, type Range } from '../lib/offsets';
import { outcomeOf } from '../lib/problem';
import { quotation } from '../lib/quotation';
import type { Character, Passage, Problem, StoryDocument } from '../types';
import { Bookmark, type OnRead } from './bookmark';
import { Finder } from './finder.svelte';
import { Mentions } from './mentions.svelte';

interface Request {
  id: string;
  title: string;
  /** Words to mark. */
  passage?: Passage;
  /** A chapter to begin at, as an answer lists it. */
  chapter?: Passage;
  /** Someone whose mentions are to be stepped through. */
  character?: Character;
}

/** Where to scroll to. It is a new object each time, so that a repeat scrolls again. */
interface Place {
  at: number;
  /** Marked words are shown in the middle of the page, and anything else at its top. */
  marked?: boolean;
  focus?: boolean;
  /** It was gone to in order to read, and not to look something up. */
  toRead?: boolean;
}

const indexOf = ({ text }: StoryDocument, offset = 0) => toIndices(text, [offset])[0] ?? 0;

/** The story that is open beside the library or the chat. */
export class Reader {
  request = $state.raw<Request>();
  book = $state.raw<Book>();
  problem = $state.raw<Problem>();
  /** The passage that was asked for, if the story no longer holds it. */
  lost = $state.raw<Passage>();
  place = $state.raw<Place>({ at: 0 });
  /** The place that was last gone to, or after any scrolling the first line in sight. */
  top = $state(0);
  /** The reading place, while a search or a citation has led away from it. Scrolling then leaves it alone. */
  left = $state<number>();
  contentsShown = $state(false);
  /** Whether the ways to correct the chapters are shown. */
  correcting = $state(false);
  readonly finder: Finder = new Finder(this);
  readonly mentions: Mentions = new Mentions(this);
  readonly #bookmark: Bookmark;
  #finished?: StoryDocument;

  readonly pageIndex = $derived(
    this.book?.pages.findLastIndex(({ start }) => start <= this.place.at) ?? 0,
  );

  constructor(onRead: OnRead) {
    this.#bookmark = new Bookmark(onRead);
  }

  openPassage(passage: Passage) {
    return this.open({ id: passage.story_id, title: passage.title, passage });
  }

  openChapter(chapter: Passage) {
    return this.open({ id: chapter.story_id, title: chapter.title, chapter });
  }

  openMentions(character: Character) {
    return this.open({ id: character.first.story_id, title: character.first.title, character });
  }

  /** Fetches the text every time, because its file may have been added again. */
  async open({ id, title, passage, chapter, character }: Request) {
    if (id !== this.request?.id) this.close();
    this.mentions.close();
    this.request = { id, title, passage, chapter, character };
    const story = await this.#fetch();
    if (!story) return;
    this.finder.close();
    const book = this.#layOut(story);
    this.mentions.start();
    const mark = book.mark ?? this.mentions.current;
    const opening = chapter && findChapter(book, chapter);
    if (chapter && !opening) this.lost = chapter;
    const [read, shown] = [indexOf(story, story.position), indexOf(story, story.shown)];
    const at = (mark ?? opening)?.start ?? shown;
    this.left = at === read ? undefined : read;
    const toRead = !(passage ?? chapter ?? character);
    this.#move({ at, marked: mark !== undefined, focus: !character, toRead });
    if (at !== shown) this.#bookmark.show(story, at);
  }

  /** Takes up a new text or new chapters, at the same words where it still has them. */
  async refresh() {
    const story = this.book && (await this.#fetch());
    const before = this.book?.story;
    if (!story || !before) return;
    if (story.text !== before.text) {
      this.#layOut(story);
      if (this.left !== undefined) this.left = indexOf(story, story.position);
      this.#move({ at: follow(before.text, story.text, this.top) });
    } else if (JSON.stringify(story.chapters) !== JSON.stringify(before.chapters)) {
      this.#layOut(story); // pages break at chapters, so the place may now be on another
      this.place = { at: this.top, marked: this.place.marked && this.place.at === this.top };
    }
  }

  /** Makes a place the reading place, and shows it. */
  readFrom(at: number) {
    this.left = undefined;
    this.#goTo(at);
  }

  turnPage(by: 1 | -1) {
    const page = this.book?.pages[this.pageIndex + by];
    if (page) this.#goTo(page.start);
  }

  /** Looking something up is not reading on, so the reading place stays. */
  reveal({ start }: Range) {
    this.left ??= this.top;
    this.#move({ at: start, marked: true });
    this.scrolledTo(start);
  }

  scrolledTo(top: number) {
    this.top = top;
    if (!this.book) return;
    if (this.left === undefined) this.#bookmark.read(this.book.story, top);
    else this.#bookmark.show(this.book.story, top);
  }

  /** The place that was gone to has the last line in sight, so no scrolling need follow. */
  placedAtEnd({ whole }: { whole: boolean }) {
    if (!this.book || !this.place.toRead) return;
    if (whole) this.left = undefined; // there is no other place to be
    const { story } = this.book;
    if (this.left === undefined) this.#bookmark.read(story, story.text.length);
  }

  /** A story stays finished once its place has been at the very end, so the place goes there and back. */
  finish() {
    const story = this.book?.story;
    if (!story || this.left !== undefined || this.#finished === story) return;
    this.#finished = story;
    this.#bookmark.read(story, story.text.length);
    void this.#bookmark.save();
    this.#bookmark.read(story, this.top);
  }

  /** Copies some words with their source, and returns them. */
  async copy({ start, end }: Range, title: string) {
    if (!this.book) return '';
    const { text, author } = this.book.story;
    const words = text.slice(start, end);
    const chapter = headingAt(this.book, end - words.trimStart().length);
    await api.copyText(quotation(words, { title, author, chapter }));
    return words.trim();
  }

  /** Closes the innermost thing that is open. */
  back() {
    if (this.contentsShown) this.contentsShown = false;
    else if (this.correcting) this.correcting = false;
    else if (this.finder.calls > 0) this.finder.close();
    else this.close();
  }

  close() {
    void this.#bookmark.save();
    this.finder.close();
    this.contentsShown = this.correcting = false;
    this.request = this.book = this.problem = this.lost = undefined;
  }

  /** Gives nothing if it fails, or if another story has been asked for meanwhile. */
  async #fetch() {
    const { request } = this;
    if (!request) return undefined;
    await this.#bookmark.save();
    const [story, problem] = await outcomeOf(api.showStory(request.id));
    if (this.request !== request) return undefined;
    this.problem = problem;
    if (problem?.code === 'unknown') this.book = undefined;
    return story;
  }

  #layOut(story: StoryDocument) {
    this.book = layOut(story, this.request?.passage);
    this.lost = this.book.mark ? undefined : this.request?.passage;
    return this.book;
  }

  #goTo(at: number) {
    this.#move({ at, focus: true, toRead: true });
    this.scrolledTo(at);
  }

  #move(place: Place) {
    this.place = place;
    this.top = place.at;
    this.contentsShown = false;
  }
}
