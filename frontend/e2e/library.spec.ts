import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';
import { jsonLines, prose } from './support/texts';

const tale = (n: number) => `Tale ${n}`;
const tales = (count: number) =>
  Array.from({ length: count }, (_, i) => ({
    id: `t-${i + 1}`,
    title: tale(i + 1),
    genre: i % 2 ? 'horror' : 'western',
    story: `${prose(i, i === 2 ? 1200 : 30)} ${i === 3 ? '“Déjà vu,” said the otter.' : ''}`,
  }));

test('stories are sorted, selected, changed, exported and asked about', async ({ app, page }) => {
  const { keyboard } = page;
  const titles = app.rows.locator('.title');
  const name = (n: number) => app.button(new RegExp(`^Open ${tale(n)} `));
  const label = '<i>shortlist</i>';
  await app.open();
  await app.drop({ 'tales.jsonl': jsonLines(tales(5)) });
  await expect(titles).toHaveText([1, 2, 3, 4, 5].map(tale));
  await expect(app.tag('Tale 2')).toHaveAccessibleName(/^Horror, from its file/);
  await page.getByLabel('Sort').selectOption('longest first');
  await expect(titles).toHaveText([3, 4, 1, 2, 5].map(tale));
  await page.getByLabel('Sort').selectOption('by title');
  await page.getByLabel('Filter by length').selectOption('short');
  await expect(titles).toHaveText([tale(3)]);
  await page.getByLabel('Filter by genre').selectOption('horror');
  await app.button('Show all stories').click();

  await page.getByLabel('Select Tale 1').click();
  await page.getByLabel('Select Tale 3').click({ modifiers: ['Shift'] });
  await name(2).click({ modifiers: ['Control'] });
  await app.button('Label').click();
  await page.getByLabel('New label').fill(label);
  await app.confirm('Save');
  await page.getByLabel('Filter by label').selectOption(label);
  await expect(titles).toHaveText([1, 3].map(tale));
  await app.button('Retag').click();
  await page.getByRole('checkbox', { name: 'Horror' }).check();
  await app.confirm('Save');
  await expect(app.tag('Tale 3')).toHaveAccessibleName(/Horror.*set by you/);
  await app.expectAccessible();

  const file = path.join(app.scratch, 'tags.csv');
  await app.answerDialog('ChooseSaveFile', file);
  await app.button('Export a table').click();
  await expect(page.getByRole('status')).toContainText('exported');
  expect(fs.readFileSync(file, 'utf8').match(/Tale \d/g)).toEqual([1, 3].map(tale));
  await page.getByLabel('Select all').uncheck();
  await app.button('Ask about these').click();
  await expect(page.getByLabel('Ask about', { exact: true })).toHaveValue(
    JSON.stringify({ label }),
  );

  await app.button('Library').click();
  await page.getByLabel('Filter by label').selectOption('All labels');
  await keyboard.press('Escape');
  await name(1).focus();
  for (const key of ['ArrowDown', 'Space', 'Shift+ArrowDown', 'Delete']) await keyboard.press(key);
  await expect(page.getByRole('dialog')).toContainText('Remove 2 stories?');
  await app.confirm('Remove');
  await expect(name(4)).toBeFocused();
  await keyboard.press('F2');
  await keyboard.type('<b>Otter</b>\n');
  await expect(titles).toHaveText(['<b>Otter</b>', tale(1), tale(5)]);

  await app.menu('find');
  await keyboard.type('otter');
  await expect(app.rows.locator('mark')).toHaveText(['otter']);
  await app.expectAccessible();
  await app.button(/said the otter/).click();
  await expect(app.reader.locator('mark')).toContainText('“Déjà vu,” said the otter.');
});

test('hidden ticks lapse, and a removed story never widens the chat', async ({ app, page }) => {
  await app.open();
  await app.drop({ 'tales.jsonl': jsonLines(tales(2)) });
  await page.getByLabel('Select Tale 1').click();
  await page.getByLabel('Filter by genre').selectOption('horror');
  await page.getByLabel('Filter by genre').selectOption({ index: 0 });
  await expect(page.getByLabel('Select Tale 1')).not.toBeChecked();

  await page.getByLabel('Select Tale 2').click();
  await app.button('Ask about these').click();
  app.command('remove', tale(2));
  await expect(page.getByLabel('Ask about', { exact: true }).locator(':checked')).toHaveText(
    'A removed story',
  );
});

test('a thousand stories are drawn a screenful at a time', async ({ app, page }) => {
  const { keyboard } = page;
  await app.open();
  await app.drop({ 'tales.jsonl': jsonLines(tales(1000)) });
  await expect(page.getByRole('status')).toContainText('1,000 stories were added.');

  await app.menu('find');
  await keyboard.press('ArrowDown');
  await keyboard.press('End');
  await expect(app.button(/^Open Tale 1000 /)).toBeFocused();
  await expect(app.button(/^Open Tale 1000 /)).toBeInViewport();
  expect(await app.rows.count()).toBeLessThan(30);
  await keyboard.press('Control+a');
  await expect(page.getByText('1,000 selected')).toBeVisible();
  await keyboard.press('Escape');

  await app.button('Chat').click();
  expect(await page.getByRole('option').count()).toBeLessThan(30);
  await app.button('Choose stories').click();
  expect(await page.getByRole('checkbox').count()).toBeLessThan(200);
  await page.getByLabel('Find a story').fill('t-321');
  await page.getByRole('checkbox').check();
  await app.confirm('Ask about these');
  await expect(page.getByLabel('Ask about', { exact: true }).locator(':checked')).toHaveText(
    tale(321),
  );

  await app.button('Library').click();
  await expect(app.button(/^Open Tale 1000 /), 'the list keeps its place').toBeInViewport();
  await page.getByLabel('Search the library').fill('t-321');
  await expect(app.rows.first()).toContainText(tale(321));
});
