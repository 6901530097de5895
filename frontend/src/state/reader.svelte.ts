import * as api from '../api';
import { locate, toIndices, type Range } from '../lib/offsets';
import { paginate } from '../lib/pages';
import { explain } from '../lib/problem';
import type { Passage, Problem, StoryDocument } from '../types';

/** A story laid out for reading. Positions are indices into `story.text`. */
export interface Book {
  story: StoryDocument;
  chapters: { title: string; start: number }[];
  pages: Range[];
  mark?: Range;
}

interface Request {
  id: string;
  title: string;
  passage?: Passage;
}

/** The story that is open beside the library or the chat. */
export class Reader {
  request = $state.raw<Request>();
  book = $state.raw<Book>();
  problem = $state.raw<Problem>();
  /** Where to scroll to. It is a new object each time, so that a repeat scrolls again. */
  place = $state.raw({ at: 0 });

  readonly pageIndex = $derived(
    this.book?.pages.findLastIndex(({ start }) => start <= this.place.at) ?? 0,
  );

  /** The passage that was asked for, if the story no longer holds it. */
  lost = $state.raw<Passage>();

  openPassage(passage: Passage) {
    return this.open({ id: passage.story_id, title: passage.title, passage });
  }

  /** Fetches the text every time, because its file may have been added again. */
  async open({ id, title, passage }: Request) {
    if (id !== this.request?.id) this.close();
    const request = (this.request = { id, title, passage });
    let book: Book | undefined;
    let problem: Problem | undefined;
    try {
      book = layOut(await api.showStory(id), passage);
    } catch (thrown) {
      problem = explain(thrown);
    }
    if (this.request !== request) return;
    this.book = book;
    this.problem = problem;
    this.lost = book?.mark ? undefined : passage;
    this.goTo(book?.mark?.start ?? 0);
  }

  goTo(at: number) {
    this.place = { at };
  }

  turnPage(by: 1 | -1) {
    const page = this.book?.pages[this.pageIndex + by];
    if (page) this.goTo(page.start);
  }

  close() {
    this.request = this.book = this.problem = this.lost = undefined;
  }
}

function layOut(story: StoryDocument, passage?: Passage): Book {
  const starts = toIndices(
    story.text,
    story.chapters.map(({ start }) => start),
  );
  const mark = passage && locate(story.text, passage);
  return {
    story,
    chapters: story.chapters.map(({ title }, i) => ({ title, start: starts[i] ?? 0 })),
    pages: paginate(story.text, starts, mark),
    mark,
  };
}
