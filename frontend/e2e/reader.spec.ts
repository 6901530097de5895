import { expect } from '@playwright/test';
import { test } from './support/app';
import { prose } from './support/texts';

test('a long novel is read by chapter, searched, quoted and taken up again', async ({
  app,
  page,
}) => {
  const { keyboard } = page;
  const { reader } = app;
  const heading = (name: string) => reader.getByRole('heading', { name, exact: true });
  const chapters = Array.from({ length: 40 }, (_, night) => {
    const hours = Array.from(
      { length: 200 },
      (_, hour) => `The café’s lamps 🦊 burned late in hour ${hour}, and the rain would not stop.`,
    );
    if (night % 15 === 4) hours[100] = `Then Natásha came in, on night ${night + 1}.`;
    return `## Night ${night + 1}\n\n${hours.join('\n\n')}\n\n`;
  });
  await app.open();
  await app.drop({ 'novel.md': `# The Long Rain\n\n${chapters.join('')}` });
  await app.button(/^Read The Long Rain/).click();

  await app.button(/^Chapters:/).click();
  await app.expectAccessible();
  await app.button('Night 27').click();
  await expect(heading('Night 27')).toBeInViewport();
  await keyboard.press('ArrowRight');
  await expect(heading('Night 28')).toBeInViewport();
  expect(await reader.getByRole('paragraph').count()).toBeLessThan(1000);
  const place = reader.getByText('in hour 150,');
  await place.evaluate((paragraph) => paragraph.scrollIntoView());
  await app.menu('copy_quotation');
  await expect
    .poll(() => app.clipboard())
    .toMatch(/^“The café’s .* hour 150, .*”\n— The Long Rain, Night 28$/);

  await app.menu('find');
  await keyboard.type('natasha');
  await expect(reader.getByRole('search')).toContainText('3 of 3');
  await keyboard.press('Enter');
  await expect(reader.getByText('on night 5.')).toBeInViewport();
  await keyboard.press('Shift+Enter');
  await keyboard.press('Shift+Enter');
  await expect(reader.getByText('on night 20.')).toBeInViewport();
  await app.expectAccessible();
  await reader.locator('mark').dblclick();
  await app.button('Copy a quotation').click();
  await expect.poll(() => app.clipboard()).toBe('“Natásha”\n— The Long Rain, Night 20');

  // Finding is not reading on, so the place before it is remembered too.
  await keyboard.press('Escape');
  await keyboard.press('Escape');
  await expect(app.button(/^Read The Long Rain/)).toBeFocused();
  await page.reload();
  await app.button(/^Read The Long Rain/).click();
  await expect(reader.getByText('on night 20.')).toBeInViewport();
  await app.button('Back to my place').click();
  await expect(app.button('Chapters: Night 28')).toBeVisible();
  await expect(place).toBeInViewport();

  const text = reader.getByRole('region', { name: 'Text of' });
  await text.evaluate((section) => (section.style.overflowAnchor = 'none')); // as in WebKit
  await page.setViewportSize({ width: 1440, height: 600 });
  await expect(place).toBeInViewport();
});

test('the place in a long paragraph is kept to the line', async ({ app, page }) => {
  const text = app.reader.getByRole('region', { name: 'Text of' });
  const scrolled = () => text.evaluate((section) => section.scrollTop);
  await app.open();
  await app.drop({ 'breath.md': `# One Breath\n\n${prose(1, 3000)}\n` });
  await app.button(/^Read One Breath/).click();
  await expect(text).toBeFocused();
  await text.evaluate((section) => section.scrollTo(0, 5000));
  await expect.poll(() => app.command('list', '--json')).toContain('"position"');

  await page.reload();
  await app.button(/^Read One Breath/).click();
  await expect.poll(async () => Math.abs((await scrolled()) - 5000)).toBeLessThan(28);

  await app.menu('find');
  await page.keyboard.type('baba');
  await expect(app.reader.getByRole('search')).toContainText(/\d of/);
  const found = async () => parseInt(await app.reader.getByRole('search').innerText());
  const first = await found();
  await app.button('Next match').dblclick();
  expect(await found(), 'a stepper takes both clicks').toBe(first + 2);
});
