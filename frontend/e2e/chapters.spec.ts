import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';
import { prose } from './support/texts';

const filler = (seed: number) =>
  Array.from({ length: 12 }, (_, i) => prose(seed + i, 40)).join('\n\n');

const mill = `# The Mill

## Thanks

To the café’s cat 🦊.

${filler(100)}

## Fog

${filler(200)}

The thaw came.

${filler(300)}

## Snow

${filler(400)}
`;

test('chapters are joined, started and renamed without losing the place', async ({ app, page }) => {
  const { keyboard } = page;
  const { reader } = app;
  const listed = reader.getByRole('list', { name: 'Chapters' }).getByRole('listitem');
  await app.open();
  await app.drop({ 'mill.md': mill });
  await app.button(/^Read The Mill/).click();

  await app.button('Correct the chapters').press('Enter');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('becomes front matter');
  await app.confirm('Join');
  await expect(app.button('Chapters: Front matter')).toBeVisible();
  await expect(reader.getByText('To the café’s cat')).toBeInViewport();
  await expect(app.button('Start a chapter here')).toBeFocused();

  const thaw = reader.getByText('The thaw came.');
  await thaw.evaluate((paragraph) => paragraph.scrollIntoView());
  await expect(app.button('Chapters: Fog')).toBeVisible();
  await keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('The thaw came.');
  await keyboard.type('Thaw');
  await keyboard.press('Enter');
  await expect(app.button('Chapters: Thaw')).toBeVisible();
  await expect(thaw).toBeInViewport();

  await app.button('Start a chapter here').click();
  await app.confirm('Start the chapter');
  await expect(page.getByRole('alert')).toContainText('begins there already');

  await reader.getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Title').fill('<b>Melt</b>');
  await app.confirm('Save');
  await reader.getByLabel('Spoiler limit').selectOption({ label: '<b>Melt</b>' });
  await expect(app.rows).toContainText('To <b>Melt</b>');

  await reader.getByText(prose(303, 40)).selectText();
  await app.button('Start a chapter here').click();
  await expect(page.getByRole('dialog')).toContainText(prose(303, 10));
  await app.confirm('Cancel');

  await app.button(/^Chapters:/).click();
  await expect(listed).toHaveText(['Front matter', '1 Fog', '2 <b>Melt</b>', '3 Snow']);
  await app.expectAccessible();
});

test('better chapters are offered, with their notes and back matter', async ({ app, page }) => {
  const { reader } = app;
  const chapters = [1, 2, 3, 5, 6].map((n) => `## Chapter ${n}\n\n${filler(n * 100)}\n\n`);
  const novel = `# Gaps\n\n${chapters.join('')}So it ended.\n\n## Acknowledgements\n\n${filler(900)}\n`;
  await app.open();
  await app.drop({ 'gaps.md': novel });
  await expect(page.getByRole('status').getByLabel('Notes on the chapters')).toContainText(
    'Chapter 5',
  );

  // As an earlier release would have left it: in one piece.
  execFileSync('python3', [
    '-c',
    'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])',
    path.join(app.home, 'library.db'),
    `UPDATE stories SET old_chapters = 1; UPDATE texts SET chapters =
      json_array(json_object('title', '', 'start', 0, 'end', length(CAST(text AS BLOB))))`,
  ]);
  await app.button(/^Read Gaps/).click();
  await app.button('Look at them').click();
  await expect(page.getByLabel('Chapters on offer').getByRole('listitem')).toHaveCount(5);
  await app.confirm('Take these chapters');
  await expect(reader.getByLabel('Better chapters')).toBeHidden();

  await app.button(/^Chapters:/).click();
  await expect(reader.getByLabel('Notes on the chapters')).toBeVisible();
  await app.button('Back matter').click();
  await expect(reader.getByText('Acknowledgements')).toBeInViewport();
  await expect.poll(() => app.command('list', '--json')).toContain('"reading"');
  await reader
    .getByText('So it ended.')
    .evaluate((line) => line.scrollIntoView({ block: 'center' }));
  await expect.poll(() => app.command('list', '--json')).toContain('"finished"');
  await page.getByRole('search').getByRole('textbox').fill('ended');
  await expect(page.getByRole('main')).toContainText('Chapter 6');
});
