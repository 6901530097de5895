import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';
import { refuse, stallAfter } from './support/hub';

const reader = 'tinyroberta-squad2';
const checker = 'deberta-v3-large-nli';
const key = '# The Key\n\nMarta hid the brass key in a jar of honey.\n';

test('a shelf without the reader model answers, and offers it', async ({ app, page }) => {
  app.installModels();
  for (const name of [reader, `${reader}.json`])
    fs.rmSync(path.join(app.models, name), { recursive: true });
  app.command('add', app.write('key.md', key));
  await app.open();
  await app.button('Chat').click();
  await expect(await app.ask('Where did Marta hide the brass key?')).toContainText('honey');
  await expect(app.button('Ask')).toBeVisible();
  const offer = page.getByRole('group', { name: 'The reader model' });
  await expect(offer).toContainText('Download 327 MB');
  await app.expectAccessible();
  expect(app.hub.requests, 'nothing is fetched unasked').toEqual([]);

  await app.button('Settings').click();
  const row = page.getByRole('group', { name: 'Download of TinyRoBERTa reader' });
  await expect(row).toContainText('327 MB to download. Licence: CC BY 4.0.');

  await app.button('Chat').click();
  app.hub.respond = refuse;
  await app.button('Download 327 MB').click();
  await expect(offer.getByRole('alert')).toContainText('refused TinyRoBERTa');
  app.hub.respond = stallAfter(1);
  await app.button('Download 327 MB').click();
  await expect(offer.getByRole('progressbar')).toBeVisible();
  await offer.getByRole('button', { name: 'Cancel' }).click();

  // The hub has no real weights to give, so they are put in place before the next try.
  await expect(app.button('Download 327 MB')).toBeVisible();
  // The offer also goes if the page happens to list the models before the click.
  const download = await app.button('Download 327 MB').elementHandle();
  app.installEncoders([reader]);
  await download.dispatchEvent('click');
  await expect(offer).toBeHidden();
});

test('a shelf without the checker offers it in place of a guide, which then begins', async ({
  app,
  page,
}) => {
  app.installEncoders(['e5-small-v2', 'ms-marco-minilm-l6-v2', 'all-minilm-l6-v2', reader]);
  app.installChatModel();
  app.command('add', app.write('key.md', key));
  await app.open();
  await app.button('Settings').click();
  const row = page.getByRole('group', { name: 'Download of DeBERTa checker' });
  await expect(row).toContainText(/of a guide.*879 MB to download. Licence: MIT./);

  await app.button('Library').click();
  await app.button(/^Open The Key/).click();
  const offer = page.getByRole('group', { name: 'The checker model' });
  await expect(offer).toContainText('A guide needs the checker model');
  await app.expectAccessible();
  expect(app.hub.requests, 'nothing is fetched unasked').toEqual([]);
  await app.button('Download 879 MB').click();
  await expect(offer.getByRole('alert')).toContainText('refused DeBERTa');

  // The hub has no real weights to give, so they are put in place before the next try.
  const download = await app.button('Download 879 MB').elementHandle();
  app.installEncoders([checker]);
  await download.dispatchEvent('click');
  await expect(app.button('Stop')).toBeVisible();
  await expect(offer).toBeHidden();
});

test('stories are indexed while the chat model downloads, which comes last', async ({ app }) => {
  app.installEncoders(['e5-small-v2', 'ms-marco-minilm-l6-v2']);
  app.hub.respond = (response, file) =>
    (file.startsWith('/Qwen/') ? stallAfter(1) : refuse)(response);
  await app.open();
  await app.button('Try the sample stories').click();
  const tag = app.tag('The Night Ferry Ledger');
  await expect(tag).toContainText('No genre');

  app.installEncoders(['all-minilm-l6-v2']);
  await app.button('Download the models').click();
  await expect.poll(() => app.hub.requests.at(-1)?.path).toContain('/Qwen/');
  expect(app.hub.requests[0]?.path, 'a refused reader holds nothing up').toContain(reader);
  await expect(tag).not.toContainText('No genre');
});
