import fs from 'node:fs';
import path from 'node:path';
import { linkTree, testModels } from './files';

export const smallModel = path.join(testModels, 'smollm2-360m/int8.gguf');

/** Installs the small chat model's file in a model folder, under another id. */
export function installAs(folder: string, id: string) {
  const file = path.join(folder, `${id.replace(':', '/')}.gguf`);
  linkTree(smallModel, file);
  fs.copyFileSync(`${smallModel}.json`, `${file}.json`);
}

/** Has an added model claim more memory than any machine has, which it then does not use. */
export function exaggerateMemory(folder: string, id: string) {
  const file = path.join(folder, '.added', `${id.replace(':', '@')}.json`);
  const description = JSON.parse(fs.readFileSync(file, 'utf8')) as object;
  fs.writeFileSync(file, JSON.stringify({ ...description, kv_bytes_per_token: 2e9 }));
}

/** Puts zeros of the same size in a chat model's place, so that it still counts as installed. */
export function spoil(folder: string, id: string, keptBytes = 0) {
  const file = path.join(folder, `${id.replace(':', '/')}.gguf`);
  const { size } = fs.statSync(file);
  const kept = Buffer.alloc(keptBytes);
  const original = fs.openSync(file, 'r');
  fs.readSync(original, kept);
  fs.closeSync(original);
  fs.rmSync(file); // it may be a link to the shared one
  fs.writeFileSync(file, kept);
  fs.truncateSync(file, size);
}
