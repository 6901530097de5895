import { execFileSync } from 'node:child_process';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '../../..');

/** It lies beside the real binary, to find the same native libraries. */
export const binary = path.join(root, 'build/bin/storyshelf-dev');

/** With the `dev` tag, Wails also serves the page and its bound methods to a browser. */
export default function build() {
  execFileSync('go', ['build', '-tags', 'ORT,webkit2_41,desktop,dev', '-o', binary], {
    cwd: root,
    stdio: 'inherit',
  });
}
