import * as api from '../api';
import { latest } from '../lib/pace';
import type { SavedChat } from '../types';
import type { Chat } from './chat.svelte';
import type { Library } from './library.svelte';

/** The chats in the library. */
export class SavedChats {
  search = $state('');
  /** Undefined until they have been listed. */
  found = $state.raw<SavedChat[]>();
  readonly #library: Library;
  readonly #chat: Chat;
  readonly #list = latest(
    () => api.listChats(this.search),
    (found) => (this.found = found),
  );

  constructor(library: Library, chat: Chat) {
    this.#library = library;
    this.#chat = chat;
  }

  refresh() {
    return this.#library.attempt(this.#list);
  }

  /** They are only offered for deletion, so a failure gives none. */
  about(storyIds: string[]): Promise<SavedChat[]> {
    return api.chatsAbout(storyIds).catch(() => []);
  }

  async rename(id: string, title: string) {
    if (await this.#library.attempt(() => api.renameChat(id, title))) {
      for (const conversation of this.#chat.held([id])) conversation.title = title;
    }
    await this.refresh();
  }

  async remove(ids: string[]) {
    await this.#chat.forget(ids);
    await this.#library.attempt(() => api.removeChats(ids));
    await this.refresh();
  }
}
