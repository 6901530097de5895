import { expect } from '@playwright/test';
import { test } from './support/app';
import { stallAfter } from './support/hub';
import { prose } from './support/texts';

// Characters of two, three and four bytes, before the mark and in its sentence.
const sentence = 'At the café 🦊 Marta hid the brass key inside a jar of honey.';
const key = `# The Key\n\n“Déjà vu,” said the lodger — and left on Monday.\n\n${sentence}\n`;
const lock = '# The Lock\n\nIt snowed all week. Marta hid the brass key under the doormat.\n';
const question = 'Where did Marta hide the brass key?';

test('until the chat model has come, a question is answered with a quotation', async ({
  app,
  page,
}) => {
  app.installEncoders();
  app.command('add', app.write('key.md', key));
  app.hub.respond = stallAfter(1);
  await app.open();
  await app.button('Download the models').click();
  await app.button('Ask about The Key').click();
  const line = page.getByRole('group', { name: 'The chat model' });
  await expect(line).toContainText('Answers are quotations');

  const turn = await app.ask('where did mrata hide the brass key');
  const quotation = turn.getByLabel('Likeliest passage').getByRole('button');
  await expect(turn).toContainText('A quotation, not a verdict');
  await expect(turn).toContainText(/Understood as “Where did Marta hide/i);
  await expect(quotation).toContainText(sentence);
  await expect(quotation.locator('mark')).toHaveText(/^(inside )?a jar of honey$/);
  await expect(app.button(/^(Ask the chat model|Tell me more)$/)).toHaveCount(0);
  await app.expectAccessible();
  await quotation.click();
  await expect(app.reader.locator('mark')).toHaveText(sentence);

  await app.close();
  app.installChatModel();
  await app.open();
  await app.openChat('where did mrata');
  await expect(line).toBeHidden();

  // Polling could miss the moments in between, so the page notes them itself.
  const tops = await turn.evaluateHandle((article) => {
    const seen: number[] = [];
    const note = () => {
      const card = article.querySelector('.pick, .citation');
      if (card && (seen.length > 0 || article.ariaBusy === 'true'))
        seen.push(Math.round(card.getBoundingClientRect().top));
    };
    new MutationObserver(note).observe(article, { subtree: true, childList: true });
    return seen;
  });
  await app.button('Ask the chat model').click();
  await expect(turn.getByLabel('Citations').locator('mark')).toContainText('honey');
  await expect(turn.locator('.answer')).toContainText(/honey|café/i);
  await expect(quotation).toBeHidden();
  expect(await tops.evaluate((seen) => new Set(seen).size), 'the passage stood still').toBe(1);
  await expect(page.getByRole('article')).toHaveCount(1);
});

test('what is not found can be looked for harder, and stopping loses nothing', async ({
  app,
  page,
}) => {
  const filler = Array.from({ length: 40 }, (_, i) => prose(i, 40)).join('\n\n');
  app.installEncoders();
  app.command('add', app.write('key.md', `${key}\n${filler}`));
  await app.open();
  await app.button('Ask about The Key').click();
  const turn = await app.ask('Which submarine did the admiral command?');
  const nearest = turn.getByLabel('Passages').getByRole('button').first();
  await expect(turn).toContainText("I couldn't find that");
  await expect(nearest).toBeVisible();
  await app.expectAccessible();

  // A click from outside the page could come after the answer.
  const stopped = await turn.evaluateHandle((article) => {
    const seen = { nearest: false };
    const observer = new MutationObserver(() => {
      if (!article.querySelector('[role=progressbar][aria-label="Looking harder"]')) return;
      observer.disconnect();
      seen.nearest = article.querySelector('[open] .passage') !== null;
      article.querySelector<HTMLElement>('.reply > button')?.click();
    });
    observer.observe(article, { subtree: true, childList: true });
    return seen;
  });
  await app.button('Look harder').click();
  await expect(app.button('Look harder')).toBeEnabled();
  expect(await stopped.jsonValue()).toEqual({ nearest: true });
  await expect(turn).toContainText("I couldn't find that");
  await expect(nearest).toBeVisible();

  await app.button('Look harder').click();
  await expect(turn.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /\d/);
  await expect(turn).toHaveAttribute('aria-busy', 'false');
  await page.reload();
  await app.openChat('Which submarine');
  await expect(page.getByRole('article'), 'it took the first answer’s place').toHaveCount(1);
  await expect(turn).toContainText('Looking harder did not find it either.');
  await expect(app.button('Look harder')).toBeHidden();
});

test('a table of quotations is offered with its own estimate', async ({ app }) => {
  app.installEncoders();
  app.command('add', app.write('key.md', key), app.write('lock.md', lock));
  await app.open();
  await app.button('Chat').click();
  await app.button('Each story').click();
  const turn = await app.ask(question);
  await expect(turn).toContainText('Quoting 2 stories will take');
  await expect(app.button('Quote each story')).toBeFocused();
  await expect(app.button('Ask each story'), 'it needs the chat model').toBeHidden();

  app.installChatModel();
  await app.refocus();
  await expect(turn).toContainText(/Asking 2 stories will take about.*Quoting 2 stories/s);
  await app.expectAccessible();
  await app.button('Quote each story').click();
  const table = turn.getByRole('table', { name: 'Quotations by story' });
  await expect(table.locator('mark')).toHaveText([/jar of honey/, /doormat/]);
  await expect(table.getByRole('cell')).toHaveText([sentence, /^\s*Marta hid .* doormat\.\s*$/]);
  await app.expectAccessible();
});
