import * as api from '../api';
import { exportName } from '../lib/format';
import { latest } from '../lib/pace';
import type { SavedChat } from '../types';
import type { Chat } from './chat.svelte';
import type { Library } from './library.svelte';
import type { Turn } from './turn.svelte';

/** The chats in the library, and the files that they can be written to. */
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

  exportChat(id: string, title: string) {
    return this.#library.export(
      'The chat was',
      () => api.chooseSaveFile(exportName(title, 'md')),
      (path) => api.exportChat(id, path),
    );
  }

  exportTable({ question, rows }: Turn) {
    return this.#library.export(
      'The table was',
      () => api.chooseSaveFile(exportName(question.text, 'csv')),
      (path) => api.exportTable(path, question.text, rows),
    );
  }
}
