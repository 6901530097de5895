import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';
import { prose, western } from './support/texts';

test('a change is marked word by word, and an earlier text restored', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  await app.open();
  await app.drop({ 'wire.md': western });
  await expect(app.rows).toHaveCount(1);
  await app.drop({ 'wire.md': `${western.replace('calf', 'shoulder')}\n\nNobody mended it.` });
  await app.button(/^Read Four/).click();
  await expect(app.reader).toContainText('Nobody mended it.');

  await app.button(/^History of Four/).click();
  await expect(dialog.getByRole('deletion')).toHaveText([/^calf/]);
  await expect(dialog.getByRole('insertion')).toHaveText([/^shoulder/, 'Nobody mended it.']);
  await expect(dialog).toContainText('words unchanged');
  await app.expectAccessible();

  await app.button(/^Version 1/).click();
  await expect(app.button('… read on')).toBeVisible();
  await dialog.getByLabel('Show').selectOption('What has changed since');
  await expect(dialog.getByRole('deletion')).toHaveText([/^calf/]);
  await app.button('Restore version 1').click();
  await expect(app.button(/^Version 3 · current · restored/)).toBeFocused();
  await app.confirm('Close');
  await expect(app.reader).not.toContainText('Nobody mended it.');

  app.command('spoilers', 'wire.md', '--until-chapter', '1');
  await app.button(/^History of Four/).click();
  await expect(app.button('Show them')).toBeVisible();
  await expect(dialog.getByRole('deletion')).toHaveCount(0);
});

test('Replace, Keep both, Dismiss and Stop watching are undone', async ({ app, page }) => {
  const story = `# The Typist\n\n${prose(1, 400)}`;
  const replace = app.button(/^Replace the earlier text/);
  app.command('watch', path.dirname(app.write('drafts/v1.md', story)));
  await app.open();
  await expect(app.rows).toHaveCount(1);
  await app.drop({ 'v2.md': `${story}\n\nA new ending.`, 'blank.txt': '' });

  for (const button of [replace, app.button(/^Keep both/), app.button('Dismiss blank.txt')]) {
    await button.click();
    await expect(button).toBeHidden();
    await app.button('Undo').click();
    await expect(button).toBeVisible();
    await expect(app.rows).toHaveCount(2);
  }

  await replace.click();
  await expect(app.button('Undo')).toBeVisible();
  await app.expectAccessible();
  await page.getByLabel('Select The Typist').click();
  await app.button('History').click();
  await app.button('Undo the Replace').click();
  await expect(app.button(/^Version/)).toHaveCount(1);
  await app.confirm('Close');
  await expect(replace).toBeVisible();

  await app.button('Watching 1 folder').click();
  await app.button('Stop watching drafts').click();
  await app.button('Undo').click();
  await expect(app.button('Stop watching drafts')).toBeVisible();
});

test('a name that is too long stays to be shortened', async ({ app, page }) => {
  await app.open();
  await app.drop({ 'wire.md': western });
  await page.getByLabel(/^Select Four/).click();
  for (const [action, name, longest] of [
    ['Rename', 'Title', 300],
    ['Rename', 'Author', 300],
    ['Label', 'New label', 60],
  ] as const) {
    const field = page.getByRole('textbox', { name, exact: true });
    await app.button(action).click();
    await field.fill('🦊'.repeat(longest + 2));
    await field.press('Enter');
    await expect(field).toHaveAccessibleDescription(/2 characters too long/);
    await field.fill('🦊'.repeat(longest));
    await app.confirm('Save');
  }
  await expect.poll(() => app.command('list', '--json').match(/🦊/gu)?.length).toBe(300 + 300 + 60);
});
