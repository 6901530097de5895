import { expect } from '@playwright/test';
import { test } from './support/app';

test('dropped files are added or explained, shown as text and removed', async ({ app, page }) => {
  const markup = 'She typed <b>bold</b> and <img src="x"> and <script>oops()</script>.';
  await app.open();
  await app.drop({
    'tags.txt': `${markup}\nThen a second line.`,
    'blank.txt': '',
    'photo.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0]),
  });
  await expect(page.getByRole('status')).toContainText('was added. 2 files could not be added.');
  await expect(page.getByRole('status').getByRole('listitem')).toHaveText([
    /blank\.txt \w+/,
    /photo\.png \w+/,
  ]);

  await app.button(/^Read /).click();
  const reader = page.getByLabel('Reader', { exact: true });
  await expect(reader).toContainText(markup);
  await expect(reader.locator('b, img, script')).toHaveCount(0);
  await app.expectAccessible();

  await app.button(/^Remove ./).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(reader).toBeVisible();

  await app.button(/^Remove ./).click();
  await app.button('Remove').click();
  await expect(app.button('Try the sample stories')).toBeVisible();
  await expect(reader).toBeHidden();
});

test('a long novel is read a page at a time', async ({ app, page }) => {
  const prose = 'The café’s lamps burned late, and the rain would not stop at all tonight.\n\n';
  const chapters = Array.from(
    { length: 100 },
    (_, i) => `## Night ${i + 1}\n\n${prose.repeat(400)}`,
  );
  await app.open();
  await app.drop({ 'novel.md': `# The Long Rain\n\n${chapters.join('')}` });
  await app.button(/^Read The Long Rain 560,\d+ words/).click();

  const reader = page.getByLabel('Reader', { exact: true });
  await reader.getByLabel('Chapter').selectOption({ label: 'Night 87' });
  await expect(reader.getByRole('heading', { name: 'Night 87' })).toBeInViewport();
  await app.button('Next page').click();
  await expect(reader.getByRole('heading', { name: 'Night 88' })).toBeInViewport();
  expect(await reader.getByRole('paragraph').count()).toBeLessThan(1000);
});
