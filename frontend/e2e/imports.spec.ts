import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';
import { jsonLines, prose, western } from './support/texts';

test('failed files stay listed, and a near copy is offered as a draft', async ({ app, page }) => {
  const markup = 'She typed <b>bold</b> and <img src="x"> and <script>oops()</script>.';
  const story = `The Typist\n\n${markup}\n\n${prose(1, 400)}`;
  const failures = page.getByRole('region', { name: 'could not be read' }).getByRole('listitem');
  await app.open();
  await app.drop({
    'typist.txt': story,
    'blank.txt': '',
    'photo.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0]),
  });
  await expect(page.getByRole('status')).toContainText('was added. 2 files could not be added.');
  await page.reload();
  await expect(failures).toContainText([/blank\.txt \w+/]);
  await expect(failures).toContainText([/photo\.png \w+/]);

  await app.button(/^Read The Typist/).click();
  await expect(app.reader).toContainText(markup);
  await expect(app.reader.locator('b, img, script')).toHaveCount(0);

  app.write('blank.txt', `${story}\n\nA new ending.`);
  await app.button('Retry blank.txt').click();
  await expect(app.button(/^Keep both/)).toBeVisible();
  await app.expectAccessible();
  await app.button('Dismiss photo.png').click();
  await expect(failures).toHaveCount(0);
  await expect(app.button(/^Replace the earlier text/)).toBeFocused();
  await app.button(/^Replace the earlier text/).click();
  await expect(app.rows).toHaveCount(1);
  await expect(app.reader).toContainText('A new ending.');

  await app.drop({ 'third.txt': `${story}\n\nAnother ending.` });
  await app.button(/^Keep both/).click();
  await expect(app.button(/^Keep both/)).toBeHidden();
  await expect(app.rows).toHaveCount(2);
});

test('the shelf follows a watched folder, a command and a launch', async ({ app, page }) => {
  const draft = `# Work in Progress\n\n${prose(1, 200)}`;
  const folder = path.dirname(app.write('drafts/work.md', draft));
  await app.open();
  app.command('open', app.write('launch.md', `# Handed Over\n\n${prose(2, 50)}`));
  await expect(app.reader.getByRole('heading').first()).toHaveText('Handed Over');

  await app.answerDialog('ChooseFolder', path.dirname(app.write('inbox/new.txt', prose(3, 50))));
  await app.button('Add a folder').click();
  await expect(page.getByLabel('Filter by label')).toContainText('inbox (1)');

  await app.answerDialog('ChooseFolder', folder);
  await app.button('Watch a folder').click();
  await app.button('Choose a folder…').click();
  await expect(app.button('Stop watching drafts')).toBeVisible();
  await app.confirm('Close');
  await app.button(/^Read Work in Progress/).click();
  await expect(app.reader).toContainText(prose(1, 10));
  app.write('drafts/work.md', `${draft}\n\nOne more line.`);
  await expect(app.reader).toContainText('One more line.');

  app.command('remove', 'Handed Over');
  await expect(app.rows).toHaveCount(2);

  fs.rmSync(folder, { recursive: true });
  await app.button('1 folder missing').click();
  await app.expectAccessible();
  await app.button('Stop watching drafts').click();
  await app.confirm('Close');
  await expect(app.button('Watch a folder')).toBeVisible();
  await expect(app.rows).toHaveCount(2);
});

test('indexing is paused, cancelled and taken up again', async ({ app, page }) => {
  const progress = page.getByRole('progressbar', { name: 'Indexing' });
  app.installEncoders();
  await app.open();
  await app.drop({ 'wire.md': western });
  await page.getByLabel('Search by').selectOption('by meaning');
  await page.getByLabel('Search the library').fill('an injured youngster gets rescued');
  await expect(app.rows).toContainText(['bullet through the calf']);

  // Minutes of work, so it is sure to be running still.
  await app.drop({
    'long.jsonl': jsonLines([{ title: 'Long', genre: 'horror', story: prose(1, 200_000) }]),
  });
  await expect(page.getByText(/about .* left/)).toBeVisible();
  await app.button('Pause indexing').click();
  await expect(page.getByText('Indexing is paused, with 1 story to go')).toBeVisible();
  await app.button('Resume indexing').click();
  await expect(progress).toBeVisible();
  await app.button('Cancel indexing').click();
  await expect(progress).toBeHidden();
  await app.button('Finish indexing').click();
  await expect(progress).toBeVisible();
});
