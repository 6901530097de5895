import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { freePort, test } from './support/app';

test('without Qdrant the built-in store answers, and a notice says so', async ({ app, page }) => {
  const store = app.section('Search store');
  app.installModels();
  await app.open();
  await app.drop({ 'key.md': '# The Key\n\nMarta hid the brass key in a jar of honey.\n' });
  await app.button('Settings').click();

  await app.radio('Search store', 'Qdrant server').check();
  await page.getByLabel('Address').fill('localhost');
  await app.button('Connect').click();
  await expect(store.getByRole('alert')).toContainText('The address must look like');
  await page.getByLabel('Address').fill(`http://127.0.0.1:${await freePort()}`);
  await page.getByLabel('API key').fill('open sesame');
  await app.button('Connect').click();
  await expect(store.getByRole('alert')).toContainText('cannot be reached');
  await expect(store.getByRole('status')).toHaveText('Searching with the built-in store.');
  await expect(page.getByLabel('API key')).toHaveValue('');
  await expect(page.getByLabel('API key')).toHaveAttribute('placeholder', /^Saved/);
  await app.expectAccessible();

  await app.button('Chat').click();
  const notice = page.getByText('The built-in store is answering meanwhile.');
  await expect(notice).toHaveCount(1);
  const turn = await app.ask('Where did Marta hide the brass key?');
  await expect(turn.getByLabel('Citations')).toContainText('honey');
  await expect(notice).toHaveCount(2);
  await app.expectAccessible();

  app.command('config', 'set', 'store', 'built-in');
  await app.refocus();
  await expect(notice, 'the answer keeps its own').toHaveCount(1);
});

test('nothing is sent to another machine until the user agrees', async ({ app, page }) => {
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.destroy();
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await app.open();
  await app.button('Settings').click();
  await app.radio('Search store', 'Qdrant server').check();
  // 0.0.0.0 is no loopback address by name, and yet it leads only to the server above.
  await page.getByLabel('Address').fill(`http://0.0.0.0:${(server.address() as AddressInfo).port}`);

  await app.button('Connect').click();
  await expect(page.getByRole('dialog')).toContainText(
    /0.0.0.0 is not this machine.*Without https/,
  );
  await app.expectAccessible();
  await app.button('Cancel').click();
  expect([app.setting('store'), app.setting('qdrant_url'), connections]).toEqual(['auto', '', 0]);

  await app.button('Connect').click();
  await app.button('Send them there').click();
  const warning = app.section('Search store').getByRole('alert').first();
  await expect(warning).toContainText('0.0.0.0 is not this machine');
  await expect.poll(() => connections).toBeGreaterThan(0);
  server.close();
});

test('a Qdrant program that is not there is reported', async ({ app, page }) => {
  const store = app.section('Search store');
  app.command('config', 'set', 'qdrant_binary', `${app.scratch}/absent`);
  await app.open();
  await app.button('Settings').click();
  const bundled = app.radio('Search store', 'Bundled Qdrant');
  await expect(bundled).toHaveAccessibleDescription(/There is no Qdrant program here/);
  await bundled.check();

  await page.getByLabel('Qdrant program').fill('qdrant');
  await app.button('Save').click();
  await expect(page.getByRole('alert').last()).toContainText('must be a full path');
  await page.getByLabel('Qdrant program').fill(`${app.scratch}/other`);
  await app.button('Save').click();
  await expect(store.getByRole('alert')).toContainText(`no Qdrant program at ${app.scratch}/other`);

  await app.radio('Search store', 'Built-in').check();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
