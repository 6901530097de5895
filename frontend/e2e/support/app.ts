import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import type { Command } from '../../src/types';
import { assets, binary, prompts, scratch } from './build';
import { linkTree, testModels } from './files';
import { Hub } from './hub';

const encoders = [
  'e5-small-v2',
  'ms-marco-minilm-l6-v2',
  'all-minilm-l6-v2',
  'tinyroberta-squad2',
  'deberta-v3-large-nli',
];

/** The real app in a scratch home, shown in a browser page. */
class App {
  readonly home: string;
  readonly models: string;
  #process?: ChildProcess;

  constructor(
    readonly page: Page,
    readonly hub: Hub,
    readonly scratch: string,
  ) {
    this.home = path.join(scratch, 'home');
    this.models = path.join(scratch, 'models');
    fs.mkdirSync(this.models);
  }

  get #env() {
    return {
      ...process.env,
      STORYSHELF_HOME: this.home,
      STORYSHELF_MODELS: this.models,
      HF_ENDPOINT: `http://127.0.0.1:${this.hub.port}`,
      NO_PROXY: '*', // every server is the test's own
      GDK_BACKEND: 'x11',
    };
  }

  installEncoders(names = encoders) {
    for (const name of names) {
      this.#link(name);
      this.#link(`${name}.json`);
    }
  }

  installModels() {
    this.installEncoders();
    this.installChatModel();
  }

  installChatModel() {
    this.#link('smollm2-360m');
    // Reading ahead would make answers depend on timing.
    this.write('home/settings.toml', 'model = "smollm2-360m:int8"\nread_ahead_mb = 0\n');
    fs.mkdirSync(path.join(this.home, 'cache'), { recursive: true });
    fs.symlinkSync(prompts, path.join(this.home, 'cache/prompts'));
    fs.symlinkSync(prompts, path.join(this.home, 'cache/checked'));
  }

  /** Runs a command on the same shelf, and returns what it prints. */
  command(...args: string[]) {
    return execFileSync(binary, args, { env: this.#env, stdio: 'pipe', encoding: 'utf8' });
  }

  #link(name: string) {
    linkTree(path.join(testModels, name), path.join(this.models, name));
  }

  async open(env: Record<string, string> = {}) {
    const devserver = `127.0.0.1:${await freePort()}`;
    this.#process = spawn(binary, {
      env: { ...this.#env, ...env, devserver, assetdir: assets },
      stdio: 'ignore',
    });
    // Not by navigating: each try could be cut short by the error page of the one before.
    await expect(() => fetch(`http://${devserver}`)).toPass({ intervals: [100] });
    await this.page.goto(`http://${devserver}/page/`);
    await expect(this.page.getByRole('main')).toBeVisible();
  }

  async close() {
    if (this.#process?.kill()) await once(this.#process, 'exit');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  radio(group: string, name: string) {
    return this.page
      .getByRole('radiogroup', { name: group, exact: true })
      .getByRole('radio', { name, exact: true });
  }

  /** A part of the Settings screen. */
  section(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** Reads a setting as a command sees it. */
  setting(key: string) {
    return (JSON.parse(this.command('config', 'get', key, '--json')) as { value: string }).value;
  }

  clipboard() {
    return this.page.evaluate<string>('window.runtime.ClipboardGetText()');
  }

  /** As when the user comes back from a terminal. */
  async refocus() {
    await this.page.evaluate(() => window.dispatchEvent(new Event('focus')));
  }

  /** Answers the dialog that is open. */
  async confirm(action: string) {
    await this.page.getByRole('dialog').getByRole('button', { name: action, exact: true }).click();
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }

  /** The rows of the library that are drawn. */
  get rows() {
    return this.page.getByRole('list', { name: 'Stories' }).getByRole('listitem');
  }

  /** The lines of the status bar. */
  get jobs() {
    return this.page.getByRole('list', { name: 'Background work' }).getByRole('listitem');
  }

  get reader() {
    return this.page.getByLabel('Reader', { exact: true });
  }

  /** Returns the file's path. */
  write(name: string, content: string | Buffer) {
    const file = path.join(this.scratch, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    return file;
  }

  /** Writes files and sends the event that Wails sends when they are dropped. */
  async drop(files: Record<string, string | Buffer>) {
    const paths = Object.entries(files).map(([name, content]) => this.write(name, content));
    await this.#notify('wails:file-drop', 0, 0, paths);
  }

  /** Sends the event that the native menu sends. The window's own test presses the real keys. */
  async menu(command: Command) {
    await this.#notify('command', command);
  }

  async #notify(name: string, ...data: unknown[]) {
    const event = JSON.stringify({ name, data });
    await this.page.evaluate(`window.wails.EventsNotify(${JSON.stringify(event)})`);
  }

  /** A browser cannot reach the system's file dialogs, so this answers one in their place. */
  async answerDialog(
    method: `Choose${'SaveFile' | 'TrainingFile' | 'File' | 'Folder'}`,
    file: string,
  ) {
    await this.page.evaluate(
      `void (window.go.app.App.${method} = async () => ${JSON.stringify(file)})`,
    );
  }

  /** The library's button that shows a story's genres, and changes them. */
  tag(title: string) {
    return this.page.getByRole('button', { name: `Change the genres of ${title}` });
  }

  /** Returns the turn that the question begins. */
  async ask(question: string) {
    const index = await this.page.getByRole('article').count();
    await this.page.getByLabel('Your question').fill(question);
    await this.page.keyboard.press('Enter');
    return this.page.getByRole('article').nth(index);
  }

  /** Opens the saved chat whose title begins with some words. */
  async openChat(title: string) {
    await this.button('Chat').click();
    await this.button('Saved chats').click();
    await this.button(new RegExp(`^${title}`)).click();
    await expect(this.page.getByRole('article').first()).toBeVisible(); // or `ask` would count none
  }

  async expectAccessible() {
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme });
      await expect(this.page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      const axe = new AxeBuilder({ page: this.page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] });
      if (colorScheme === 'dark') axe.withRules('color-contrast'); // only the colours differ
      expect((await axe.analyze()).violations).toEqual([]);
    }
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export const test = base.extend<{ app: App }>({
  app: async ({ page }, use) => {
    fs.rmSync(scratch, { recursive: true, force: true });
    fs.mkdirSync(scratch, { recursive: true });
    const app = new App(page, await new Hub().start(), scratch);
    const errors: Error[] = [];
    page.on('pageerror', (error) => {
      // Wails' development overlay throws on every load.
      if (!error.stack?.includes('/wails/ipc.js')) errors.push(error);
    });

    await use(app);

    await app.close();
    app.hub.close();
    fs.rmSync(scratch, { recursive: true });
    expect(errors).toEqual([]);
  },
});
