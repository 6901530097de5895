import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';
import { linkTree, testModels } from './support/files';
import { refuse, stallAfter } from './support/hub';
import { exaggerateMemory, smallModel } from './support/models';

test('a download shows its progress, can be cancelled and resumes', async ({ app, page }) => {
  app.installEncoders();
  app.hub.respond = stallAfter(30e6);
  await app.open();
  const qwen = app
    .section('Get ready to answer questions')
    .getByRole('listitem')
    .filter({ hasText: 'Qwen2.5 1.5B' });
  await expect(qwen).toContainText(/Apache-2.0\s+1.9 GB/);
  await app.expectAccessible();
  expect(app.hub.requests, 'nothing is fetched unasked').toEqual([]);

  await app.button('Download the models').click();
  await expect(qwen).toContainText(/Downloading, \d+ MB of 1.9 GB/);

  await app.button('Try the sample stories').click();
  await app.button(/^Read The Night Ferry Ledger/).click();
  await expect(page.getByLabel('Reader', { exact: true })).toContainText('The violin disappeared');

  await page.keyboard.press('Escape');
  await app.button(/^Open The Night Ferry Ledger/).click();
  await expect(page.getByRole('group', { name: 'Making the guide' })).toContainText('is waiting');
  await app.button('Show').click();

  await app
    .section('Get ready to answer questions')
    .getByRole('button', { name: 'Cancel' })
    .click();
  await app.button('Resume the download').click();
  await expect.poll(() => app.hub.requests.at(-1)?.range).toMatch(/^bytes=[1-9]\d*-$/);
});

test('a larger model is offered to a larger machine, with its licence', async ({ app, page }) => {
  app.installEncoders();
  app.hub.respond = stallAfter(1);
  app.write('home/settings.toml', 'threads = 4\n');
  await app.open({ GOMAXPROCS: '4' });
  const chat = app.section('Get ready to answer questions').getByRole('listitem').last();
  await expect(chat).toContainText(/Qwen2.5 1.5B INT8\s+· recommended for your 4 cores and/);
  await app.expectAccessible();

  await page.getByRole('checkbox', { name: /Qwen2.5 3B.*non-commercial/ }).check();
  await expect(chat).toContainText(/Qwen2.5 3B INT8.*3.6 GB/);
  await app.button('Download the models').click();
  await expect.poll(() => app.hub.requests.at(-1)?.path).toContain('/Qwen2.5-3B-Instruct-GGUF/');
});

test('the card takes the size picked in Settings, which then shows why it failed', async ({
  app,
}) => {
  app.installEncoders(['e5-small-v2', 'ms-marco-minilm-l6-v2', 'all-minilm-l6-v2']);
  await app.open();
  await app.button('Settings').click();
  await app.radio('Size', 'Qwen2.5 0.5B').check();
  await app.button('Library').click();
  const card = app.section('Get ready to answer questions');
  await expect(card.getByRole('listitem').last()).toContainText('Qwen2.5 0.5B');
  await expect(card, 'with both optional models').toContainText('1.9 GB, once');
  await expect(app.button('Download the models')).toBeInViewport({ ratio: 1 });
  await app.button('Download the models').click();
  await expect(card.getByRole('alert')).toContainText('refused Qwen2.5 0.5B');

  await app.button('Settings').click();
  const chatModel = app.section('Chat model');
  await expect(chatModel.getByRole('alert')).toContainText('refused Qwen2.5 0.5B');
  app.hub.respond = stallAfter(30e6);
  await chatModel.getByRole('button', { name: 'Try again' }).click();
  await expect(chatModel).toContainText(/Downloading, [1-9]/);
  await expect(chatModel.getByRole('alert')).toBeHidden();

  await app.page.reload();
  await expect(card.getByRole('listitem').last(), 'the pick lasts').toContainText('Qwen2.5 0.5B');
});

test('picking a model that is installed offers no download', async ({ app, page }) => {
  app.installModels();
  app.write('home/settings.toml', 'read_ahead_mb = 0\n');
  await app.open();
  await app.button('Settings').click();
  await app.radio('Size', 'SmolLM2 360M').check();
  await app.button('Library').click();
  // Counted once, since the card soon goes whatever it says.
  expect(await app.button('Download the models').count()).toBe(0);
  await expect(page.getByText('Get ready to answer questions')).toBeHidden();
  expect(app.hub.requests).toEqual([]);
});

test('when the hub refuses Qwen, another model is one click away', async ({ app, page }) => {
  app.installEncoders();
  app.hub.respond = (response, path) =>
    (path.startsWith('/Qwen/') ? refuse : stallAfter(1))(response);
  await app.open();

  await app.button('Chat').click();
  await app.button('Download the models').click();
  await expect(page.getByRole('alert')).toContainText(/refused Qwen2.5 1.5B.*403/);
  await app.expectAccessible();

  await app.button(/^Use SmolLM2 1.7B/).click();
  await expect(page.getByRole('progressbar', { name: /^SmolLM2 1.7B/ })).toBeVisible();
  await expect.poll(() => app.hub.requests.at(-1)?.path).toContain('/SmolLM2-1.7B-Instruct/');

  await app.button('Cancel').click();
  await app.button('Settings').click();
  await app.radio('Size', 'SmolLM2 360M').check();
  await app.button('Chat').click();
  const card = app.section('Get ready to answer questions');
  await expect(card.getByRole('listitem').last(), 'a later pick counts').toContainText('360M');
});

test('a machine with no network is set up from a copied model folder', async ({ app, page }) => {
  const copy = path.join(app.scratch, 'stick');
  linkTree(testModels, copy);
  await app.open();
  await app.button('Download the models').click();
  await expect(page.getByRole('alert')).toContainText('refused');

  await app.button('Use a copied folder…').click();
  await page.getByLabel('The copied folder').fill(app.home);
  await app.expectAccessible();
  await app.button('Copy the models').click();
  await expect(page.getByRole('alert').last()).toContainText('holds no whole model');

  await app.button('Use a copied folder…').click();
  await app.answerDialog('ChooseFolder', copy);
  await app.button('Choose a folder…').click();
  await expect(page.getByLabel('The copied folder')).toHaveValue(copy);
  await app.button('Copy the models').click();
  await expect(page.getByText('Get ready to answer questions')).toBeHidden();
  expect(app.setting('model')).toMatch(/^smollm2-/);
});

test('a chat model that will not fit is pointed out before the download', async ({ app, page }) => {
  app.command('models', 'add', smallModel, '--name', 'Owl');
  exaggerateMemory(app.models, 'owl:int8');
  await app.open();
  await expect(page.getByRole('alert')).toContainText(/Owl.* needs about .* of memory/);
  await app.button('Choose a smaller one').click();
  await expect(app.radio('Size', 'Owl')).toBeChecked();
});

test('a question that comes too early says what is missing', async ({ app, page }) => {
  await app.open();
  await app.button('Chat').click();
  const turn = await app.ask('Who took the violin?');
  await expect(turn.getByRole('alert')).toContainText('The library is empty');

  await app.button('Add stories').click();
  await app.button('Try the sample stories').click();
  await expect(page.getByRole('status')).toContainText('6 stories were added.');
  await app.button('Chat').click();
  await app.button('Try again').click();

  await app.button('Download the models').click();
  await expect(page.getByRole('alert')).toContainText('refused E5');
  await expect(app.button(/^Use SmolLM2/), 'another chat model would not help').toBeHidden();
});

test('a shelf that cannot be opened says why, and follows no drop', async ({ app, page }) => {
  fs.writeFileSync(app.home, 'a file where the folder should be');
  await app.open();
  await expect(page.getByRole('heading')).toHaveText('Your shelf could not be opened');
  await expect(page.getByRole('alert')).toContainText(app.home);

  const followed = await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData('text/uri-list', 'file:///tale.txt');
    return window.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  });
  expect(followed).toBe(false);
});
