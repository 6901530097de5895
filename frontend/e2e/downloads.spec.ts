import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';
import { linkTree } from './support/files';
import { stallAfter } from './support/hub';
import { installAs } from './support/models';

test.beforeEach(async ({ app }) => {
  app.installModels();
  app.hub.respond = stallAfter(30e6);
  await app.open();
  await app.button('Settings').click();
});

test('a download goes on elsewhere, and is paused, resumed and cancelled', async ({
  app,
  page,
}) => {
  const download = app.section('Chat model').getByRole('group');
  const press = (name: string) => download.getByRole('button', { name }).click();
  await app.radio('Precision', 'INT4').check();
  await app.radio('Size', 'Qwen2.5 3B').check();
  await expect(download).toContainText('2.1 GB to download. Licence: Qwen Research License');
  expect(app.hub.requests, 'nothing is fetched unasked').toEqual([]);

  await press('Download');
  await expect(download).toContainText(/Downloading, [1-9]\d* MB of 2.1 GB/);
  await app.expectAccessible();
  await app.button('Library').click();
  await expect(page.getByRole('progressbar', { name: /^Downloading/ })).toBeVisible();
  await app.button('Settings').click();

  await press('Pause');
  await expect(download).toContainText(/Paused at \d+ MB of 2.1 GB/);
  await press('Resume');
  await expect.poll(() => app.hub.requests.at(-1)?.range).toMatch(/^bytes=[1-9]\d*-$/);

  await press('Cancel');
  await app.confirm('Keep it');
  await expect(download).toContainText('Downloading');
  await press('Cancel');
  await app.confirm('Delete it');
  await expect(app.radio('Size', 'SmolLM2 360M')).toBeChecked();
  await expect(app.section('Models on this computer')).not.toContainText('Qwen2.5 3B');
  expect(fs.existsSync(path.join(app.models, 'qwen2.5-3b/int4.gguf.partial'))).toBe(false);
});

test('a chat model or an embedder takes over once it is there, unless another was chosen since', async ({
  app,
}) => {
  const chatModel = app.section('Chat model');
  const installed = app.section('Models on this computer');
  const pause = async (size: string) => {
    await app.radio('Size', size).check();
    await chatModel.getByRole('button', { name: 'Download' }).click();
    await chatModel.getByRole('button', { name: 'Pause' }).click();
    await expect(chatModel).toContainText('Paused');
  };

  // The hub has no real weights to give, so they are put in place during a pause.
  await pause('Qwen2.5 0.5B');
  await app.radio('Size', 'SmolLM2 360M').check();
  installAs(app.models, 'qwen2.5-0.5b:int8');
  await installed.getByRole('button', { name: 'Resume' }).click();
  await expect(app.button('Delete Qwen2.5 0.5B INT8')).toBeEnabled();
  expect(app.setting('model')).toBe('smollm2-360m:int8');

  await pause('Qwen2.5 1.5B');
  installAs(app.models, 'qwen2.5-1.5b:int8');
  await chatModel.getByRole('button', { name: 'Resume' }).click();
  await expect(chatModel).toContainText('Qwen2.5 1.5B INT8 is in use.');

  const embedder = app.section('Embedder');
  await app.radio('Embedder', 'MiniLM L12').check();
  await expect(embedder.getByRole('button', { name: 'Download' })).toBeVisible();
  await app.radio('Embedder', 'E5 Small v2').check();

  for (const suffix of ['', '.json']) {
    linkTree(`${app.models}/e5-small-v2${suffix}`, `${app.models}/all-minilm-l12-v2${suffix}`);
  }
  await app.drop({ 'key.md': '# The Key\n\nMarta hid the brass key in a jar of honey.\n' });
  await expect(app.button('Dismiss')).toBeVisible();
  await app.refocus();
  await expect(app.radio('Embedder', 'MiniLM L12')).toHaveAccessibleDescription(/^Installed/);
  await app.radio('Embedder', 'MiniLM L12').check();
  await expect(app.page.getByRole('dialog')).toContainText('The index of 1 story is deleted');
  await app.confirm('Cancel');
  await expect(app.radio('Embedder', 'E5 Small v2')).toBeChecked();
  await app.radio('Embedder', 'MiniLM L12').check();
  await app.confirm('Change');
  await expect(embedder).toContainText('MiniLM L12 is in use.');
  expect(app.setting('embedder')).toBe('all-minilm-l12-v2');
});
