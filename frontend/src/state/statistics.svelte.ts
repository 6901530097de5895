import * as api from '../api';
import { outcomeOf } from '../lib/problem';
import type { Problem, Stats, Story } from '../types';

type Named = Pick<Story, 'id' | 'title'>;

/** The story whose statistics are open. They are measured each time, as its text or its limit may have changed. */
export class Statistics {
  story = $state.raw<Named>();
  /** Undefined while it is being measured. */
  stats = $state.raw<Stats>();
  problem = $state.raw<Problem>();

  /** A story that is partly read is measured only that far, unless it is wanted whole. */
  async open({ id, title }: Named, whole = false) {
    const story = (this.story = { id, title });
    this.stats = this.problem = undefined;
    const outcome = await outcomeOf(api.storyStats(id, !whole));
    if (story === this.story) [this.stats, this.problem] = outcome;
  }

  close() {
    this.story = undefined;
  }
}
