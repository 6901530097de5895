import { expect } from '@playwright/test';
import { test } from './support/app';
import { prose } from './support/texts';

const filler = (seed: number) =>
  Array.from({ length: 20 }, (_, i) => prose(seed + i, 40)).join('\n\n');

const orchard = `# The Pear Orchard

## Blossom

Ottoline grew pears by the river.

${filler(100)}

## Harvest

Casimir picked the pears.

${filler(200)}

Then the pears were on fire.

${filler(300)}

## Zebedee Unmasked

Zebedee had burned the pears.

${filler(400)}
`;

test.beforeEach(async ({ app }) => {
  app.installEncoders();
  app.command('add', app.write('pears.md', orchard));
  await app.open();
});

test('a limit holds after a restart, and folds the answers that saw further', async ({
  app,
  page,
}) => {
  const limit = page.getByLabel('Spoiler limit of The Pear Orchard');
  await app.button('Chat').click();
  const told = await app.ask('Everywhere pears are mentioned');
  await expect(told).toContainText('Zebedee');

  await app.button('Library').click();
  await limit.hover();
  await limit.selectOption({ label: 'Harvest' });
  await expect(app.rows).toContainText('To Harvest');
  await app.expectAccessible();
  await app.button('Chat').click();
  await expect(told).toContainText('saw past your spoiler limit');

  await app.close();
  await app.open();
  await page.getByRole('search').getByRole('textbox').fill('burned');
  await expect(page.getByRole('main')).toContainText('after chapter 2 was left out');
  await app.openChat('Everywhere');
  await expect(await app.ask('List the chapters of The Pear Orchard')).toContainText(
    'after chapter 2 was left out',
  );
  await expect(page.locator('body')).not.toContainText('Zebedee');
  await app.expectAccessible();
  await app.button('Show it').click();
  await expect(told).toContainText('Zebedee');
});

test('with no limit, a chat stops at the reading place until it is asked for more', async ({
  app,
  page,
}) => {
  await app.button(/^Read The Pear Orchard/).click();
  await app.reader.getByText(prose(210, 40)).evaluate((paragraph) => paragraph.scrollIntoView());
  await expect.poll(() => app.command('list', '--json')).toContain('"position"');

  await app.button('Chat').click();
  const mentions = await app.ask('Everywhere pears are mentioned');
  await expect(mentions).toContainText('after your reading place was left out');
  await expect(mentions).not.toContainText('Zebedee');
  await app.button('Answer from the whole story').click();
  await expect(mentions).toContainText('Zebedee');
  await expect(page.getByRole('button', { name: 'Answer from the whole story' })).toBeHidden();
  await expect(await app.ask('How many times is burned mentioned?')).not.toContainText('Zebedee');

  await app.button('Library').click();
  await page.getByLabel('Search the library').fill('Zebedee');
  await app.button('Search the unread parts too').click();
  await expect(app.rows).toContainText(['Zebedee']);
});

test('a limit follows the reading place, which looking something up does not move', async ({
  app,
  page,
}) => {
  const { reader } = app;
  const saved = () =>
    JSON.parse(app.command('list', '--json')) as { position?: number; shown?: number };
  await app.button(/^Read The Pear Orchard/).click();
  await reader.getByLabel('Spoiler limit').selectOption({ label: 'Follow my reading place' });
  await reader.getByText(prose(210, 40)).evaluate((paragraph) => paragraph.scrollIntoView());
  await expect.poll(() => saved().position).toBeGreaterThan(0);
  const { position = 0 } = saved();

  await app.menu('find');
  await page.keyboard.type('burned');
  await expect(reader.getByText('had burned')).toBeInViewport();
  await reader.getByText(prose(402, 40)).evaluate((paragraph) => paragraph.scrollIntoView());
  await expect.poll(() => saved().shown).toBeGreaterThan(position);
  expect(saved().position).toBe(position);
  await app.expectAccessible();

  await app.button('Chat').click();
  const mentions = await app.ask('Everywhere pears are mentioned');
  await expect(mentions).toContainText('after your reading place was left out');
  await expect(mentions.getByLabel('Citations').getByRole('listitem')).toHaveText([
    /grew/,
    /picked/,
  ]);

  await app.button('Read on from here').click();
  await expect.poll(() => saved().position).toBeGreaterThan(position);
  await expect(await app.ask('Everywhere pears are mentioned')).toContainText('Zebedee');
});
