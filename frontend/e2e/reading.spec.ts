import { expect } from '@playwright/test';
import { test } from './support/app';
import { jsonLines, prose } from './support/texts';

const paragraphs = (seed: number, count: number) =>
  Array.from({ length: count }, (_, i) => prose(seed + i, 60)).join('\n\n');

test('stories are started and finished by reading them, or by hand', async ({ app, page }) => {
  const text = app.reader.getByRole('region', { name: 'Text of' });
  const scrollTo = (top: number) => text.evaluate((section, top) => section.scrollTo(0, top), top);
  const picker = (title: string) => page.getByLabel(`Reading state of “${title}”`);
  const expectState = (title: string, state: string) =>
    expect(picker(title).locator(':checked')).toHaveText(`Follow my reading place (${state})`);
  const saved = (title: string) =>
    JSON.parse(app.command('list', '--story', title, '--json')) as Record<string, unknown>;
  const titles = app.rows.locator('.title');
  const search = page.getByLabel('Search the library');
  await app.open();
  await app.drop({
    'tales.jsonl': jsonLines([
      { title: 'Flash', story: 'It was dusk.\n\nThe otter slept.' },
      { title: 'Tale', story: `${paragraphs(1, 20)}\n\nThe otter woke.` },
    ]),
    'novel.md': `# Novel\n\n## One\n\n${paragraphs(100, 55)}\n\n## Two\n\nThey all went home.\n`,
  });
  await expect(titles).toHaveText(['Flash', 'Novel', 'Tale']);

  // A search shows the last line of both, and starts neither.
  await search.fill('otter');
  for (const [title, line] of [
    ['Flash', /otter slept/],
    ['Tale', /otter woke/],
  ] as const) {
    await app.rows.getByRole('button', { name: line }).click();
    await expect(text.getByText(line)).toBeInViewport();
    await page.keyboard.press('Escape');
    expect(saved(title).state).toBe('unread');
  }
  await search.fill('');

  await app.button(/^Read Flash/).click();
  await expectState('Flash', 'finished');

  await app.button(/^Read Novel/).click();
  await expect(text).toBeFocused();
  await scrollTo(600);
  await expectState('Novel', 'reading');
  await app.button(/^Chapters:/).click();
  await app.button('Two').click();
  await expectState('Novel', 'finished');
  await scrollTo(900);
  await expect.poll(() => saved('Novel').position).toBeLessThan(5000);
  expect(saved('Novel').state, 'looking back unfinishes nothing').toBe('finished');

  await picker('Novel').selectOption('Unread');
  await expect.poll(() => saved('Novel').state).toBe('unread');
  await scrollTo(1500);
  await expectState('Novel', 'reading');
  await app.button('Close the reader').click();
  await expect(app.rows).toContainText(['Finished', 'Reading', 'Tale']);

  await page.getByLabel('Select Novel').click();
  await page.getByLabel('Select Tale').click();
  await page.getByLabel('Mark as', { exact: true }).selectOption('Finished');
  await page.getByLabel('Filter by state').selectOption('Finished (3)');
  await expect(titles).toHaveText(['Flash', 'Novel', 'Tale']);
  await app.expectAccessible();
  await page.getByLabel('Mark as', { exact: true }).selectOption('Follow my reading place');
  await expect(titles).toHaveText(['Flash']);
  await app.button('Ask about these').click();
  await expect(page.getByLabel('Ask about', { exact: true }).locator(':checked')).toHaveText(
    'Flash',
  );
});
