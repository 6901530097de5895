import fs from 'node:fs';
import path from 'node:path';
import { root } from './build';

export const testModels = path.join(root, 'build/cache/models');

/**
 * Gives a test folders of its own, so that nothing that it downloads or deletes reaches the
 * shared models. The files are hard links, and must not be written to.
 */
export function linkTree(from: string, to: string) {
  if (fs.statSync(from).isDirectory()) {
    for (const name of fs.readdirSync(from)) {
      if (!/\.(lock|partial)$/.test(name)) linkTree(path.join(from, name), path.join(to, name));
    }
    return;
  }
  fs.mkdirSync(path.dirname(to), { recursive: true });
  try {
    fs.linkSync(fs.realpathSync(from), to);
  } catch {
    fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL); // another file system
  }
}
