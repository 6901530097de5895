import { createContext } from 'svelte';
import * as api from '../api';
import { explain } from '../lib/problem';
import type { Activity, Problem } from '../types';
import { Chat } from './chat.svelte';
import { Library } from './library.svelte';
import { Models } from './models.svelte';
import { Reader } from './reader.svelte';

export type View = 'library' | 'chat';

/** All of the window's state, and the actions that span its parts. */
export class AppState {
  readonly models = new Models();
  readonly library = new Library();
  readonly chat = new Chat(this.library);
  readonly reader = new Reader();

  /** Undefined until the shelf is open. */
  view = $state<View>();
  failure = $state.raw<Problem>();
  activity = $state.raw<Activity>({});

  async start() {
    api.onFileDrop((paths) => void this.library.addPaths(paths));
    try {
      await Promise.all([
        this.models.refresh(),
        this.library.refresh(),
        api.watchActivity((activity) => (this.activity = activity)),
      ]);
      this.view = this.models.ready && this.library.stories.length > 0 ? 'chat' : 'library';
    } catch (thrown) {
      this.failure = explain(thrown);
    }
  }

  /** Commands may have changed the shelf while the user was in a terminal. */
  async catchUp() {
    if (this.view) await Promise.all([this.models.refresh(), this.library.refresh()]);
  }

  askAbout(storyId: string) {
    this.chat.storyId = storyId;
    this.view = 'chat';
  }

  async removeStory(id: string) {
    if (this.reader.request?.id === id) this.reader.close();
    await this.library.remove(id);
  }

  downloadModels() {
    this.view = 'library';
    return this.models.download();
  }

  dismissActivity() {
    this.activity = {};
  }

  retryActivity() {
    this.dismissActivity();
    return api.retryActivity();
  }
}

export const [getApp, setApp] = createContext<AppState>();
