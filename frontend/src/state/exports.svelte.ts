import * as api from '../api';
import { count, exportName, fileName, stories } from '../lib/format';
import type { GuideRequest, Scope } from '../types';
import type { Library } from './library.svelte';
import { Task } from './task.svelte';
import type { Turn } from './turn.svelte';

/** Writing files where the user chooses. */
export class Exports {
  /** Tells of the last one. */
  news = $state<string>();
  /** The export of the whole library, which alone takes a while. */
  readonly task = new Task();
  readonly #library: Library;

  constructor(library: Library) {
    this.#library = library;
  }

  async library() {
    if (this.task.running) return;
    await this.#toFile('Storyshelf backup.zip', (path) =>
      this.task.run(async (watch) => {
        const held = await api.exportLibrary(path, watch);
        const chats = held.chats > 0 ? ` and ${count(held.chats, 'chat')}` : '';
        this.news = `The library, with ${stories(held.stories)}${chats}, was backed up to ${fileName(held.path)}.`;
      }),
    );
  }

  tags(scope: Scope = {}) {
    return this.#toFile('Table of stories.csv', async (path) => {
      await api.exportTags(path, scope);
      this.#tell('The table of stories, without their text, was', path);
    });
  }

  guide(request: GuideRequest, { title, guarded }: { title: string; guarded: boolean }) {
    return this.#toFile(exportName(`Guide to ${title}`, 'md'), async (path) => {
      await api.exportGuide(path, request);
      this.#tell(guarded ? 'The guide, as far as you have read, was' : 'The guide was', path);
    });
  }

  chat(id: string, title: string) {
    return this.#toFile(exportName(title, 'md'), async (path) => {
      await api.exportChat(id, path);
      this.#tell('The chat was', path);
    });
  }

  table({ question, rows }: Turn) {
    return this.#toFile(exportName(question.text, 'csv'), async (path) => {
      await api.exportTable(path, question.text, rows);
      this.#tell('The table was', path);
    });
  }

  dismiss() {
    this.news = undefined;
  }

  #toFile(suggestedName: string, write: (path: string) => Promise<unknown>) {
    this.dismiss();
    this.#library.dismiss();
    return this.#library.attempt(async () => {
      const path = await api.chooseSaveFile(suggestedName);
      if (path) await write(path);
    });
  }

  #tell(subject: string, path: string) {
    this.news = `${subject} exported to ${fileName(path)}.`;
  }
}
