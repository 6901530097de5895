import * as api from '../api';
import { latest } from '../lib/pace';
import { explain } from '../lib/problem';
import type { Problem, Redline, Version } from '../types';

/** What the chosen version is compared with. */
export type Against = 'previous' | 'current';

/** One story's versions, and what changed in the one that is chosen. */
export class History {
  /** Newest first. */
  versions = $state.raw<Version[]>([]);
  /** Undefined while it is being worked out. */
  redline = $state.raw<Redline>();
  problem = $state.raw<Problem>();
  #number = $state<number>();
  #against = $state<Against>('previous');
  readonly #id: string;

  readonly chosen = $derived(
    this.versions.find(({ version }) => version === this.#number) ?? this.versions[0],
  );
  readonly against: Against = $derived(this.chosen?.current ? 'previous' : this.#against);

  readonly #list = latest(
    () => api.history(this.#id),
    (versions) => (this.versions = [...versions].reverse()),
  );
  readonly #compare = latest(
    () => {
      const chosen = this.chosen?.version ?? 0;
      const previous = this.versions.find(({ version }) => version < chosen)?.version ?? 0;
      return this.against === 'current'
        ? api.compareVersions(this.#id, chosen, this.versions[0]?.version ?? chosen)
        : api.compareVersions(this.#id, previous, chosen);
    },
    (redline) => (this.redline = redline),
  );

  constructor(id: string) {
    this.#id = id;
  }

  refresh() {
    return this.#show(this.#list);
  }

  choose(version: number, against = this.#against) {
    [this.#number, this.#against] = [version, against];
    return this.#show();
  }

  restore(version: number) {
    return this.#change(() => api.restoreVersion(this.#id, version));
  }

  undoReplace() {
    return this.#change(() => api.undoReplace(this.#id));
  }

  #change(change: () => Promise<unknown>) {
    return this.#show(async () => {
      await change();
      this.#number = undefined;
      await this.#list();
    });
  }

  async #show(first?: () => Promise<unknown>) {
    this.problem = this.redline = undefined;
    try {
      await first?.();
      await this.#compare();
    } catch (thrown) {
      this.problem = explain(thrown);
    }
  }
}
