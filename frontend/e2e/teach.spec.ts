import { expect, type Page } from '@playwright/test';
import { test } from './support/app';
import { fantasy, retitled, scienceFiction, western } from './support/texts';

const proposal = (page: Page) => page.getByRole('region', { name: 'Proposed classifier' });
const genres = (page: Page) => page.getByLabel('Known genres').getByRole('listitem');

test.beforeEach(async ({ app }) => {
  app.installEncoders();
  await app.open();
});

test('a corrected tag is marked as yours, and outlasts every classifier', async ({ app, page }) => {
  const wire = app.tag('Four Strands of Wire');
  await app.drop({ 'wire.md': western });
  await expect(wire).toHaveText('Western');
  await expect(wire).toHaveCSS('border-style', 'dashed');

  await wire.click();
  await page.getByRole('checkbox', { name: 'Horror' }).check();
  await app.expectAccessible();
  await app.button('Save').click();
  await expect(wire).toHaveAccessibleName(/^Horror, set by you/);
  await expect(wire).toHaveCSS('border-style', 'solid');
  await expect(page.getByRole('status')).toContainText('has learned from your correction');
  await app.expectAccessible();

  await app.button('Review').click();
  await expect(proposal(page)).toContainText(/Right on your examples\s+[01] of 1/);
  await expect(proposal(page)).toContainText(/Right on the built-in examples\s+\d+% of/);
  await app.button('Apply').click();
  await expect(genres(page).filter({ hasText: 'Horror' })).toContainText('1 yours');
  await app.button('Go back').click();
  await expect(genres(page).filter({ hasText: 'yours' })).toHaveCount(0);

  await app.button('Library').click();
  await expect(wire).toHaveAccessibleName(/^Horror, set by you/);
  await wire.click();
  await app.button('Use the predicted genre').click();
  await expect(wire).toHaveAccessibleName(/^Western, predicted/);
});

test('a genre of your own changes tags only once it is applied', async ({ app, page }) => {
  const twin = app.tag('The Late Reply');
  await app.drop({
    'salt.md': fantasy,
    'reply.md': scienceFiction,
    'twin.md': `${retitled(scienceFiction, 'The Late Reply')}\nThe end.`,
  });
  await expect(twin).toHaveText('Science fiction');

  await app.button('Genres').click();
  await app.button('Teach').click();
  await app.button('Remove the genre science fiction').click();
  await app.button('Add a genre').click();
  await page.getByLabel('Name').fill('First contact');
  await page.getByLabel('Description').fill('A signal from the stars, and the wait for an answer');
  await page.getByRole('checkbox', { name: 'The Slow Reply' }).check();
  await app.button('Learn it').click();
  await expect(proposal(page)).toContainText(/Gains First contact\s+Loses Science fiction/);
  await expect(page.getByLabel('Tags that would change').getByRole('listitem')).toHaveText([
    /The Late Reply\s+Science fiction\s*becomes\s+First contact/,
    /The Slow Reply\s+Science fiction\s*becomes\s+First contact/,
  ]);
  await app.expectAccessible();

  await app.button('Library').click();
  await expect(app.tag('The Slow Reply')).toHaveText('Science fiction');
  await expect(twin).toHaveText('Science fiction');

  await app.button('Genres').click();
  await app.button('Apply').click();
  await app.button('Library').click();
  await expect(app.tag('The Slow Reply')).toHaveAccessibleName(/^First contact, set by you/);
  await expect(twin).toHaveAccessibleName(/^First contact,.* predicted/);

  await app.button('Genres').click();
  await app.button('Go back').click();
  await app.button('Library').click();
  await expect(twin).toHaveText('Science fiction');
});

test('the versions are gone through both ways, and the proposal waits', async ({ app, page }) => {
  const inUse = page.getByLabel('Versions of the classifier').locator('[aria-current=true]');
  app.command('add', app.write('salt.md', fantasy));
  app.command('genres', 'remove', 'western');
  app.command('genres', 'remove', 'fantasy');
  await app.refocus();
  await app.button('Genres').click();
  await app.button('Teach').click();
  await app.button('Remove the genre horror').click();
  await expect(proposal(page)).toContainText('Loses Horror');
  await app.button('Remove the genre romance').click();
  await app.confirm('Keep it');

  await app.button('Go back').dblclick();
  await expect(inUse).toContainText('Removed “western”');
  await expect(proposal(page)).toContainText(/builds on version 2.*The Salt Tax\s+Fantasy/s);
  await app.expectAccessible();
  await app.button('Go forward').click();
  await expect(inUse).toContainText('Removed “fantasy”');
  await app.button('Reset to built-in').click();
  await expect(inUse).toContainText('Reset to built-in');
  await app.button('Use version 1').click();
  await expect(inUse).toContainText('Removed “western”');

  await test.step('the preview follows the library', async () => {
    app.command('tag', 'The Salt Tax', 'humour');
    await expect(proposal(page)).not.toContainText('The Salt Tax');
  });

  await app.button('Discard').click();
  await app.confirm('Keep it');
  await app.button('Discard').click();
  await app.confirm('Discard');
  await expect(proposal(page)).toBeHidden();
});

test('training from a file can be refused, cancelled and finished', async ({ app, page }) => {
  const sea = ['The ship sank in a gale.', 'The sailors hauled the net.', 'A whale rose at dawn.'];
  const farm = ['The cows came home late.', 'She ploughed the top field.', 'The hay was all in.'];
  const rows = (genre: string, texts: string[]) =>
    texts.map((text) => `${genre};${text}\n`).join('');
  const progress = page.getByRole('progressbar', { name: 'Teaching the classifier' });
  await app.button('Genres').click();

  await app.drop({ 'sea.csv': `genre;text\n${rows('sea', sea)}` });
  await expect(page.getByRole('dialog')).toContainText('Train from sea.csv?');
  await app.expectAccessible();
  await app.button('Train').click();
  await expect(page.getByRole('alert')).toContainText('sea.csv: every example has the one genre');

  // With the built-in examples kept, tuning takes minutes, and is sure to be running still.
  await app.drop({ 'both.csv': `Genre;Text\n${rows('sea', sea)}${rows('farm', farm)}` });
  await page.getByLabel('Keep the present genres').check();
  await app.button('Train').click();
  await expect(progress).toHaveAttribute('aria-valuenow', /\d/);
  await app.button('Cancel teaching the classifier').click();
  await app.confirm('Stop');
  await expect(progress).toBeHidden();
  await expect(proposal(page)).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();

  await app.answerDialog('ChooseTrainingFile', `${app.scratch}/both.csv`);
  await app.button('Train from a file').click();
  await app.button('Train').click();
  await expect(proposal(page)).toContainText('Trained on 6 examples');
  await app.button('Apply').click();
  await expect(genres(page)).toHaveText([/Farm\s+3 yours/, /Sea\s+3 yours/]);
  await app.button('Reset to built-in').click();
  await expect(genres(page).filter({ hasText: 'Western' })).toBeVisible();
});
