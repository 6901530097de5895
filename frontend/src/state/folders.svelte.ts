import * as api from '../api';
import { latest } from '../lib/pace';
import { explain } from '../lib/problem';
import type { Problem, WatchedFolder } from '../types';

/** The folders whose stories are added and updated unasked. */
export class Folders {
  watched = $state.raw<WatchedFolder[]>([]);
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
    return this.#change(() => api.unwatchFolder(folder));
  }

  dismiss() {
    this.problem = undefined;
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
