import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';

test('settings apply at once, are kept, and follow a command', async ({ app, page }) => {
  const html = page.locator('html');
  await app.open();
  await app.button('Settings').click();
  await expect(page.getByLabel('Threads').locator(':checked')).toHaveText(/^Automatic \(\d+\)$/);
  await app.radio('Theme', 'Dark').check();
  await app.radio('Text size', 'Larger').check();
  await expect(html).toHaveCSS('color-scheme', 'dark');
  await expect(html).toHaveCSS('font-size', '20px');

  await app.radio('Evidence', 'Thorough').check();
  await page.getByLabel('Context size').selectOption('8,192 tokens');
  await page.getByLabel('Threads').selectOption('1');
  await page.getByLabel('Unload when idle').selectOption('After 15 minutes');
  await expect
    .poll(() => ['evidence', 'context_size', 'threads', 'unload_after'].map((k) => app.setting(k)))
    .toEqual(['thorough', '8192', '1', '15']);

  const readAhead = page.getByLabel('Read ahead', { exact: true });
  await readAhead.selectOption('Off');
  await app.confirm('Cancel');
  await expect(readAhead).toHaveValue('2000');
  await readAhead.selectOption('Off');
  await app.confirm('Change');
  await expect.poll(() => app.setting('read_ahead_mb')).toBe('0');

  await app.close();
  await app.open();
  await expect(html).toHaveCSS('color-scheme', 'dark');
  await expect(html).toHaveCSS('font-size', '20px');

  await app.button('Settings').click();
  app.command('config', 'set', 'theme', 'light');
  app.command('config', 'set', 'unload_after', '7');
  await app.refocus();
  await expect(html).toHaveCSS('color-scheme', 'light');
  await expect(page.getByLabel('Unload when idle')).toHaveValue('7');
});

test('a damaged settings file is named, at the start or later', async ({ app, page }) => {
  const file = path.join(app.home, 'settings.toml');
  const damage = () => fs.writeFileSync(file, 'theme = "system"\nthreads = = 2\n');
  fs.mkdirSync(app.home);
  damage();
  await app.open();
  await app.button('Try again').click();
  await expect(page.getByRole('alert')).toContainText(`Line 2 of ${file}`);
  await app.expectAccessible();
  fs.rmSync(file);
  await app.button('Try again').click();
  await expect(app.button('Try the sample stories')).toBeVisible();

  damage();
  await app.button('Settings').click();
  await expect(page.getByRole('alert')).toContainText(`Line 2 of ${file}`);
  await app.radio('Theme', 'Dark').click();
  await expect(app.radio('Theme', 'System'), 'it could not be saved').toBeChecked();
  fs.rmSync(file);
  await app.button('Try again').click();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('the data is moved, and moved back', async ({ app, page }) => {
  const elsewhere = path.join(app.scratch, 'elsewhere');
  const data = app.section('Where your data lives');
  const moveTo = async (folder: string) => {
    await app.button('Move…').click();
    await page.getByLabel('New folder').fill(folder);
    await app.button('Move').click();
  };
  await app.open();
  await app.button('Try the sample stories').click();
  await expect(page.getByRole('status')).toContainText('6 stories were added.');
  await app.button('Settings').click();

  await moveTo('somewhere');
  await expect(data.getByRole('alert')).toContainText('must be a full path');
  await moveTo(elsewhere);
  await expect(data).toContainText(elsewhere);
  expect(fs.readdirSync(elsewhere)).toContain('library.db');
  expect(fs.readdirSync(app.home)).not.toContain('library.db');

  await app.button('Move back…').click();
  await app.button('Move').click();
  await expect(data).not.toContainText(elsewhere);
  await app.button('Library').click();
  await app.button(/^Read The Night Ferry Ledger/).click();
  await expect(page.getByLabel('Reader', { exact: true })).toContainText('The violin disappeared');
});
