import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';

test('an exported library is taken back by a drop, with its labels and chats', async ({
  app,
  page,
}) => {
  const file = path.join(app.scratch, 'library.zip');
  app.installEncoders();
  await app.open();
  await app.drop({ 'owl.md': '# The Owl\n\nAn owl kept a goat on the roof of a lighthouse.\n' });
  await page.getByLabel('Select The Owl').check();
  await app.button('Label').click();
  await page.getByLabel('New label').fill('shortlist');
  await app.confirm('Save');
  await app.menu('chat');
  await expect(await app.ask('How many stories are there?')).toContainText('The Owl');

  await app.answerDialog('ChooseSaveFile', path.join(app.scratch, 'missing/library.zip'));
  await app.menu('export_library');
  await expect(page.getByRole('alert')).toContainText('library.zip cannot be written');
  await app.menu('settings');
  await app.answerDialog('ChooseSaveFile', file);
  await app.button('Back up the library…').click();
  await expect(
    page.getByText('with 1 story and 1 chat, was backed up to library.zip.'),
  ).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();

  await app.close();
  fs.rmSync(app.home, { recursive: true });
  await app.open();
  await app.drop({ 'copy.zip': fs.readFileSync(file) });
  await expect(app.rows).toHaveText([/The Owl.*shortlist/s]);
  await app.openChat('How many stories');
  await expect(page.getByRole('article')).toContainText('The Owl');
});
