import fs from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './support/app';
import { stallAfter } from './support/hub';
import { installAs, spoil } from './support/models';
import { jsonLines, prose } from './support/texts';

test('the status bar lists jobs side by side, and each is steered alone', async ({ app, page }) => {
  const card = app.section('Get ready to answer questions');
  const indexing = app.jobs.filter({ hasText: 'Indexing' });
  const download = app.jobs.filter({ hasText: 'Qwen2.5 1.5B' });
  app.installEncoders();
  app.hub.respond = stallAfter(30e6);
  await app.open();

  // Minutes of work, so it is sure to be running still.
  await app.drop({
    'long.jsonl': jsonLines([{ title: 'Long', genre: 'horror', story: prose(1, 200_000) }]),
  });
  await expect(indexing).toContainText(/about .* left/);
  const place = await app.button('Pause indexing').boundingBox();
  await app.button('Download the models').click();
  await expect(app.jobs).toContainText([/Downloading, [1-9]\d* MB of 1.9 GB/, 'Indexing “Long”']);
  expect(await app.button('Pause indexing').boundingBox(), 'no button moves').toEqual(place);

  await app.button(/^Pause downloading/).click();
  await expect(download).toContainText('Paused');
  await expect(card).toContainText('Paused. What has arrived is kept.');
  await expect(card).not.toContainText('Downloading');
  await expect(indexing.getByRole('button', { name: 'Pause' })).toBeVisible();
  await app.expectAccessible();

  await page.keyboard.press('Enter'); // the button has kept the focus
  await expect.poll(() => app.hub.requests.at(-1)?.range).toMatch(/^bytes=[1-9]\d*-$/);
  await expect(card).toContainText('Downloading');

  await app.button('Pause indexing').click();
  await app.button(/^Cancel downloading/).click();
  await expect(app.jobs).toContainText(['Indexing is paused']);
  await expect(download).toBeHidden();
  await expect(card).toContainText('Stopped. What has arrived is kept.');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a table follows what is done to its job in the status bar', async ({ app, page }) => {
  const stories = Array.from({ length: 12 }, (_, i) => ({
    title: `Key ${i}`,
    genre: 'mystery',
    story: `Marta hid the brass key in jar number ${i}. ${prose(i + 1, 60)}`,
  }));
  app.installModels();
  await app.open();
  await app.drop({ 'keys.jsonl': jsonLines(stories) });
  await expect(page.getByRole('status')).toContainText('12 stories');
  await app.button('Chat').click();
  await app.button('Each story').click();
  const turn = await app.ask('Where did Marta hide the brass key?');
  await app.button('Ask each story').click();

  await app.button(/^Pause asking each story/).click();
  await expect(turn).toContainText(/Paused after \d+ of 12 stories/);
  await expect(turn).not.toContainText('Reading…');
  await app.button('Resume').click();
  await expect(app.jobs.filter({ hasText: 'brass key' })).toContainText(/Answered [1-9]\d* of 12/);

  await app.button(/^Cancel asking each story/).click();
  await expect(turn).toContainText(/Stopped after [1-9]\d* of 12 stories/);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('work that fails unattended says why, and goes on once it is mended', async ({
  app,
  page,
}) => {
  app.installModels();
  spoil(app.models, 'smollm2-360m:int8');
  await app.open();
  await expect(page.getByRole('alert')).toContainText('damaged');

  fs.rmSync(`${app.models}/smollm2-360m`, { recursive: true });
  installAs(app.models, 'smollm2-360m:int8');
  await app.button('Download the models').click();
  // The notice is also hidden during a download, so only the list tells that the failure is gone.
  await expect.poll(() => page.evaluate('window.go.app.App.Jobs()')).toEqual([]);
  await expect(page.getByRole('alert')).toBeHidden();
});
