import * as api from '../api';
import { latest } from '../lib/pace';
import { explain } from '../lib/problem';
import type { Problem, WatchedFolder } from '../types';

/** The folders whose stories are added and updated unasked. */
export class Folders {
  watched = $state.raw<WatchedFolder[]>([]);
  /** The folder that was last given up, while that can be undone. */
  stopped = $state<string>();
  problem = $state.raw<Problem>();

  readonly missing = $derived(this.watched.filter(({ missing }) => missing).length);
  readonly refresh = latest(api.watchedFolders, (folders) => (this.watched = folders));

  choose() {
    return this.#change(async () => {
      const folder = await api.chooseFolder('Watch a folder');
      if (folder) await api.watchFolder(folder);
    });
  }

  stop(folder: string) {
    return this.#change(async () => {
      await api.unwatchFolder(folder);
      this.stopped = folder;
    });
  }

  async undoStop() {
    const folder = this.stopped;
    if (folder) await this.#change(() => api.watchFolder(folder));
  }

  dismiss() {
    this.problem = this.stopped = undefined;
  }

  async #change(change: () => Promise<unknown>) {
    this.dismiss();
    try {
      await change();
      await this.refresh();
    } catch (thrown) {
      this.problem = explain(thrown);
    }
  }
}
