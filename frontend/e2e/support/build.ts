import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '../../..');

/** It lies beside the real binary, to find the same native libraries. */
export const binary = path.join(root, 'build/bin/storyshelf-dev');

const workspace = path.join(root, 'build/cache/e2e');

/** Its page is blank and the real one is under /page/, so that the app's own window does nothing. */
export const assets = path.join(workspace, 'assets');

/** Every test has it in turn, as what the chat model has read is kept by the model's path. */
export const scratch = path.join(workspace, 'scratch');

/** The chat model's instructions and its test question, which only the first test has it read. */
export const prompts = path.join(workspace, 'prompts');

/** With the `dev` tag, Wails also serves the page and its bound methods to a browser. */
export default function build() {
  execFileSync('go', ['build', '-tags', 'ORT,webkit2_41,desktop,dev', '-o', binary], {
    cwd: root,
    stdio: 'inherit',
  });
  fs.rmSync(workspace, { recursive: true, force: true });
  fs.mkdirSync(prompts, { recursive: true });
  fs.cpSync(path.join(root, 'frontend/dist'), assets, { recursive: true });
  fs.cpSync(path.join(assets, 'index.html'), path.join(assets, 'page/index.html'));
  fs.writeFileSync(path.join(assets, 'index.html'), '');
}
