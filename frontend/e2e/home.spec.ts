import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';
import { jsonLines, prose } from './support/texts';

const mill = `# The Salt Mill

## Chapter 1

Marta Vane kept the salt mill by the river. Tobias came to the mill on Monday and asked for work.
"You may carry the sacks," said Marta. Tobias thanked her, and he carried the sacks until dark.
"I am tired," said Tobias. Marta Vane laughed, and she gave him bread.

## Chapter 2

Zebedee crept into the mill at night. "I will burn it down," said Zebedee. Zebedee set fire to the
roof, and he ran away across the marsh. Marta saw the flames and she wept.
`;

test('a story’s page keeps its ending back, and its guide opens the text', async ({
  app,
  page,
}) => {
  const { keyboard } = page;
  const panel = page.getByRole('tabpanel');
  const tab = (name: string) => page.getByRole('tab', { name });
  app.installModels();
  await app.open();
  await app.drop({ 'mill.md': mill });
  await app.button(/^Open The Salt Mill/).click();
  await expect(app.button('Start reading')).toBeFocused();

  // The guide begins by itself.
  await expect(page.getByLabel('Making the guide', { exact: true })).toBeVisible();
  await expect(page.getByLabel('Making the guide', { exact: true })).toBeHidden();
  await expect(page.getByLabel('Pitch')).toBeHidden();
  await expect(panel).toContainText('You have not begun');
  const file = path.join(app.scratch, 'guide.md');
  await app.answerDialog('ChooseSaveFile', file);
  await app.button('Export the guide').click();
  await expect(page.getByRole('status')).toContainText('as far as you have read');
  expect(fs.readFileSync(file, 'utf8')).not.toContain('Zebedee');

  await app.button('Show the whole story').click();
  await expect(page.getByLabel('Pitch')).toBeVisible();
  await tab('Outline').click();
  await expect(panel.getByRole('heading')).toHaveText(['Chapter 1', 'Chapter 2']);
  await expect(panel.locator('[tabindex="0"]')).toHaveCount(1);
  await panel.getByRole('link').first().focus();
  await keyboard.press('End');
  await expect(panel.getByRole('link').last()).toBeFocused();
  await keyboard.press('Enter');
  await expect(app.reader.locator('mark')).toContainText(/Zebedee|Marta/);
  await app.expectAccessible();
  await keyboard.press('Escape');

  await page.getByLabel('Spoiler limit').selectOption('1');
  await expect(panel.getByRole('heading')).toHaveText(['Chapter 1']);
  await expect(app.button('Show the whole story')).toBeHidden();
  await app.button('Add a note').click();
  await page.getByLabel('Note', { exact: true }).fill('=ask for more');
  await app.confirm('Save');

  await keyboard.press('Escape');
  await expect(app.button(/^Open The Salt Mill/)).toBeFocused();
  await app.button('Pitches and notes').click();
  await expect(app.rows.locator('.pitch')).toContainText(/Marta|Tobias/);
  await app.answerDialog('ChooseSaveFile', file);
  await app.button('Export a table').click();
  await expect(page.getByRole('status')).toContainText('The table');
  expect(fs.readFileSync(file, 'utf8')).toMatch(/,unread,.*(Marta|Tobias).*,'=ask for more\n$/);

  await app.button('Chat').click();
  await app.button(/^Catch me up/).click();
  await expect(page.getByRole('article').getByRole('link').first()).toBeVisible();
  await expect(page.getByRole('article')).not.toContainText('Zebedee');
});

test('characters are found from the text, corrected, and asked about', async ({ app, page }) => {
  const names = page.getByRole('list', { name: 'Characters', exact: true }).locator('b');
  const heading = page.getByRole('tabpanel').getByRole('heading', { level: 3 });
  await app.open();
  await app.drop({ 'mill.md': mill });
  await page.getByLabel('Reading state of').selectOption('finished');
  await app.button('Read The Salt Mill').click();
  await app.reader.getByText('Zebedee crept').dblclick({ position: { x: 20, y: 12 } });
  await app.button('Who is Zebedee?').click();
  await expect(heading).toHaveText('Zebedee');
  await app.button('Close the reader').click();

  await app.button('Rename').click();
  await page.getByLabel('Name', { exact: true }).fill('The arsonist');
  await app.confirm('Rename');
  await expect(heading).toHaveText('The arsonist');
  await app.button('Merge').click();
  await page.getByLabel('Is the same person as').selectOption('Tobias');
  await app.confirm('Merge');
  await expect(heading).toHaveText('Tobias');
  await app.expectAccessible();
  await app.button(/^Undo: Merged/).click();
  await app.button('All characters').click();
  await app.button(/^The arsonist/).click();
  await app.button('Hide').click();
  await expect(app.button('Show again')).toBeFocused();
  await page.keyboard.press('Escape');
  await app.button(/^Marta Vane/).click();
  await app.button('Split').click();
  await app.confirm('Split');
  await app.button('All characters').click();
  await expect(names).toHaveCount(3);
  await expect(names).not.toContainText(['The arsonist']);

  await page.getByLabel('Ask about this story').fill('How long is it?');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article')).toContainText(/The Salt Mill.*\d+ words/s);
});

test('a guide gives way to a later one, and those that wait share a line', async ({
  app,
  page,
}) => {
  const tales = [1, 2, 3].map((n) => ({ title: `Tale ${n}`, text: prose(n, 4000) }));
  const guides = app.jobs.filter({ hasText: 'guide' });
  const status = page.getByLabel('Making the guide', { exact: true });
  app.installModels();
  app.command('queue', 'pause');
  await app.open();
  await app.drop({ 'tales.jsonl': jsonLines(tales) });
  await app.button(/^Open Tale 1/).click();
  await status.getByRole('button', { name: 'Pause' }).click();
  await expect(guides).toHaveText([/Paused.*Tale 1/]);
  await app.button('All stories').click();
  await app.button(/^Open Tale 2/).click();
  await expect(guides).toHaveText([/Tale 2/]);
  await status.getByRole('button', { name: 'Stop' }).click();
  await expect(guides).toHaveCount(0);

  await app.button('All stories').click();
  await page.getByLabel('Select all').check();
  await app.button('Make guides').click();
  await expect(guides).toContainText(['2 more guides waiting']);
  await app.button('Cancel the guides that are waiting').click();
  await expect(guides).toHaveCount(1);
});
