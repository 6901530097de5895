import { expect } from '@playwright/test';
import { test } from './support/app';
import { fantasy, german, manual, retitled, scienceFiction, western } from './support/texts';

test('texts get their genres, and are stored only when asked', async ({ app, page }) => {
  const markup = 'The <b>Salt</b> <img src=x onerror=oops()>';
  const results = page.getByRole('list', { name: 'Results' }).locator('> li');
  const result = (text: string) => results.filter({ hasText: text });
  const guesses = (text: string) => result(text).getByLabel('Likeliest genres').locator('li');
  app.installEncoders();
  await app.open();
  await app.button('Genres').click();
  await app.expectAccessible();

  await test.step('a drop gives three genres each, a doubt or a failure', async () => {
    await app.drop({
      'wire.md': western,
      'blank.txt': '',
      'müller.txt': german,
      'dishwasher.txt': manual,
      'salt.md': retitled(fantasy, markup),
    });
    await expect(page.getByText('5 results')).toContainText('2 unsure · 1 failed');
    await expect(guesses('wire.md')).toHaveText([/^Western\s+>?\d+%/, /\d%/, /\d%/]);
    await expect(guesses('salt.md').first()).toContainText('Fantasy');
    await expect(result('blank.txt')).toContainText(/blank\.txt is empty/);
    await expect(result('müller.txt')).toContainText(/Unsure.*not seem to be in English/);
    await expect(result('dishwasher.txt')).toContainText(/Unsure.*not read like fiction/);
    await expect(guesses('Unsure')).toHaveCount(0);
    await expect(result('salt.md').getByRole('heading')).toHaveText(markup);
    await expect(results.locator('img, b')).toHaveCount(0);
  });

  await test.step('the evidence is quoted from the text', async () => {
    await result('wire.md').getByText('Passages that speak for western').click();
    const passage = result('wire.md').getByRole('blockquote').first();
    await expect(passage).toHaveText(/\w+ \w+/);
    expect(western).toContain(await passage.textContent());
  });

  await test.step('pasted text comes first, with its evidence open', async () => {
    await page.getByLabel('Text to classify').fill(scienceFiction);
    await app.button('Find genres').click();
    await expect(results.first()).toContainText('Pasted text');
    await expect(guesses('Pasted text').first()).toContainText('Science fiction');
    await expect(results.first().getByRole('blockquote').first()).toBeVisible();
    await app.expectAccessible();
  });

  await test.step('Clear can be undone', async () => {
    await app.button('Clear').click();
    await expect(results).toHaveCount(0);
    await app.button('Undo').click();
    await expect(results).toHaveCount(6);
  });

  await test.step('one click stores a story, and another the rest', async () => {
    expect(app.command('list', '--json')).toBe('');
    await app.button('Add to library: Four Strands of Wire').click();
    await expect(app.button('In your library: Four Strands of Wire')).toBeVisible();
    expect(JSON.parse(app.command('list', '--json'))).toMatchObject({
      title: 'Four Strands of Wire',
    });

    await app.button('Add all to library').click();
    await expect(app.button(/^In your library/)).toHaveCount(5);
    await app.button('Library').click();
    await expect(app.tag('The Slow Reply')).toHaveText('Science fiction');
    await expect(app.tag(markup)).toHaveText('Fantasy');
  });
  expect(app.hub.requests).toEqual([]);
});
