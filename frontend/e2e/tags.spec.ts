import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';
import { fantasy, retitled, scienceFiction, western } from './support/texts';

test('tags filter the library, limit a question and are exported', async ({ app, page }) => {
  const formula = '=SUM(A1) <b>Reply</b>';
  app.installModels();
  await app.open();
  await app.drop({
    'wire.md': western,
    'salt.md': fantasy,
    'reply.md': retitled(scienceFiction, formula),
  });
  await expect(app.tag('Four Strands of Wire')).toHaveAccessibleName(/^Western, predicted/);
  await expect(app.tag('The Salt Tax')).toHaveText('Fantasy');
  await expect(app.tag(formula)).toHaveText('Science fiction');

  await page.getByLabel('Filter by genre').selectOption('Western (1)');
  await expect(app.rows).toHaveText([/Four Strands of Wire/]);
  await page.getByLabel('Filter by genre').selectOption('All genres');
  await expect(app.rows).toHaveCount(3);

  const file = path.join(app.scratch, 'tags.csv');
  await app.answerDialog('ChooseSaveFile', file);
  await app.button('Export a table').click();
  await expect(page.getByRole('status')).toContainText(
    'without their text, was exported to tags.csv.',
  );
  const table = fs.readFileSync(file, 'utf8');
  expect(table).toMatch(/,Four Strands of Wire,.*,western,predicted,/);
  expect(table).toContain(`,'${formula},`);

  await app.answerDialog('ChooseSaveFile', path.join(app.scratch, 'missing/tags.csv'));
  await app.button('Export a table').click();
  await expect(page.getByRole('alert')).toContainText('tags.csv cannot be written');

  // The western has this word too, and is out of scope.
  await app.button('Chat').click();
  await page.getByLabel('Ask about', { exact: true }).selectOption('Fantasy stories');
  await expect(page.getByRole('heading', { name: 'Ask about your fantasy stories' })).toBeVisible();
  const turn = await app.ask('Everywhere the river is mentioned');
  await expect(turn).toContainText('Fantasy stories');
  await expect(turn).toContainText('The Salt Tax');
  await expect(turn).not.toContainText('Four Strands of Wire');
});
