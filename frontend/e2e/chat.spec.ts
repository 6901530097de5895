import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';

// Characters of two, three and four bytes set byte offsets apart from string indices.
const filler = '“Déjà vu,” somebody said — and nobody laughed 🦊 — and time went by.\n\n'.repeat(
  40,
);
const sentence = 'Marta hid the brass key inside a jar of honey.';
const story = (middle: string) => `# The Key\n\n${filler}${middle}\n\n${filler}`;

test.beforeEach(async ({ app }) => {
  app.installModels();
  await app.open();
});

test('a question about a sample can be stopped, and then is answered', async ({ app, page }) => {
  await app.button('Try the sample stories').click();
  await app.button('Ask about The Night Ferry Ledger').click();
  await expect(page.getByLabel('Suggested questions').getByRole('button').first()).toBeVisible();
  await app.expectAccessible();

  const tooLong = await app.ask('why '.repeat(5000));
  await expect(tooLong.getByRole('alert')).toContainText('shorten it');
  await app.button('Edit the question').click();
  await expect(page.getByLabel('Your question')).toHaveValue(/^why why/);

  const turn = await app.ask('What was inside the violin case when Tobias came back?');
  await page.keyboard.press('Escape');
  await expect(turn).toContainText('Stopped.');

  // Polling could miss the moments in between, so the page notes them itself.
  const stages = await turn.evaluateHandle((article) => {
    const seen = new Set<string>();
    new MutationObserver(() => {
      if (article.ariaBusy === 'true' && article.querySelector('.pick mark')) seen.add('quotation');
    }).observe(article, { subtree: true, childList: true });
    return seen;
  });
  await app.button('Ask again').click();
  await expect(turn.getByLabel('Citations')).toContainText('bag of rice');
  await expect(turn.locator('.answer')).toContainText(/rice/i);
  expect(await stages.evaluate((seen) => [...seen])).toEqual(['quotation']);

  await turn.getByText('SmolLM2 360M INT8').click();
  await expect(turn.getByLabel('Stages')).toContainText(
    /Understand.*Embed.*Search.*Choose.*Read the prompt.*Write the answer\s*[\d.]+ m?s/s,
  );

  // A phrase that the passage foretells may come whole, so it takes a paragraph to show words arriving.
  await app.button('Tell me more').click();
  await expect(page.locator('article[aria-busy="true"] .answer')).toBeVisible();
  expect(app.hub.requests).toEqual([]);
});

test('a citation marks its sentence, and never other words', async ({ app, page }) => {
  await app.drop({ 'key.md': story(sentence) });
  await app.button('Ask about The Key').click();
  const turn = await app.ask('Where did Marta hide the brass key?');
  const citation = turn.getByLabel('Citations').getByRole('button').first();
  const reader = page.getByLabel('Reader', { exact: true });

  await turn.getByRole('link').first().press('Enter');
  await expect(reader.locator('mark')).toHaveText(sentence);
  await page.keyboard.press('Escape');

  // From here on the chat is the saved one, and the sentence has moved.
  await app.drop({ 'key.md': story(`It rained.\n\n${sentence}`) });
  await expect(page.getByRole('status')).toContainText('“The Key” was updated.');
  await page.reload();
  await app.openChat('Where did Marta hide');
  await citation.click();
  await expect(reader.locator('mark')).toHaveText(sentence);
  await expect(reader.locator('mark')).toBeInViewport();
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(citation).toBeFocused();

  await app.drop({ 'key.md': story('Marta threw the iron lock into the cold harbour.') });
  await expect(page.getByRole('status')).toContainText('“The Key” was updated.');
  await citation.click();
  await expect(reader.getByRole('alert')).toContainText('no longer in it');
  await expect(reader.getByRole('blockquote')).toHaveText(sentence);
  await expect(reader.locator('mark')).toHaveCount(0);

  await app.button('Library').click();
  await page.getByLabel('Select The Key').check();
  await app.button('Remove').click();
  await expect(page.getByLabel('Also delete the chat about it')).not.toBeChecked();
  await app.confirm('Remove');
  await expect(app.button('Try the sample stories')).toBeVisible();
  await app.button('Chat').click();
  await citation.click();
  await expect(reader.getByRole('alert')).toContainText('no longer on your shelf');
});

test('a question for each story is estimated, stopped, resumed and exported', async ({
  app,
  page,
}) => {
  await app.drop({
    'key.md': `# The Key\n\nThe lodger left on Monday. ${sentence}`,
    'lock.md': '# The Lock\n\nIt snowed all week. Marta hid the brass key under the doormat.',
  });
  await app.button('Chat').click();
  await app.button('Each story').click();
  const turn = await app.ask('Where did Marta hide the brass key?');
  await expect(turn).toContainText(/Asking 2 stories will take about \d/);
  await expect(app.button('Ask each story')).toBeFocused();

  // A click from outside the page could come after the last row.
  await turn.evaluate((article) => {
    const observer = new MutationObserver(() => {
      if (!article.querySelector('table')) return;
      observer.disconnect();
      article.querySelector<HTMLElement>('.bar button')?.click();
    });
    observer.observe(article, { subtree: true, childList: true });
  });
  await page.keyboard.press('Enter');
  await expect(turn).toContainText(/Stopped after [01] of 2 stories/);
  await page.reload();
  await app.openChat('Where did Marta hide');
  await app.button('Resume').click();
  await expect(turn).toContainText('I found an answer in 2 of 2 stories');
  await expect(turn.getByRole('cell')).toHaveText([/jar of honey/, /under the doormat/]);
  await app.expectAccessible();

  const file = path.join(app.scratch, 'table.csv');
  await app.answerDialog('ChooseSaveFile', file);
  await app.button('Export CSV').click();
  await expect(page.getByText('The table was exported to table.csv.')).toBeVisible();
  expect(fs.readFileSync(file, 'utf8')).toMatch(/The Key,.*honey[^]*The Lock,.*doormat/);
});
