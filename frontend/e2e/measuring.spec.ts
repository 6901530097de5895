import { expect } from '@playwright/test';
import { test } from './support/app';

const mill = `# The Salt Mill

## Fog

“The old mill is shut,” said Marta. The tide came over the marsh, and the tide took the old mill.

## Rain

Tobias watched the marsh.

## Zebedee

Zebedee burned the mill. Zebedee ran off over the marsh, and nobody there ever saw Zebedee or his lantern again.
`;
const ferry =
  '# The Ferry\n\nThe tide rose on the marsh. A ferryman crossed the marsh on the evening tide.\n';

test('a story is measured, counted in and compared, up to its spoiler limit', async ({
  app,
  page,
}) => {
  app.installEncoders();
  const bakers = [1, 2, 3, 4].map((n) =>
    app.write(`${n}.md`, `# Baker ${n}\n\nThe baker sold ${n} buns and one marsh mallow.\n`),
  );
  app.command('add', app.write('mill.md', mill), app.write('ferry.md', ferry), ...bakers);
  await app.open();

  await page.getByLabel('Select The Salt Mill').check();
  await app.button('Statistics').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('the old mill (2)');
  const chart = dialog.getByRole('slider');
  await chart.press('End');
  await expect(chart).toHaveAttribute('aria-valuetext', /^Zebedee: 21 words/);
  await dialog.getByRole('button', { name: 'Dialogue' }).click();
  await expect(chart).toHaveAccessibleName('Dialogue by chapter');
  await dialog.getByText('Every chapter, as a table').click();
  await expect(dialog.getByRole('row', { name: /^Fog/ })).toContainText('24%');
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  await app.button(/^Read The Salt Mill/).click();
  await app.reader.getByLabel('Spoiler limit').selectOption({ label: 'Rain' });
  await expect(app.reader.getByText('Avoid spoilers')).toBeHidden();
  await app.reader.getByRole('button', { name: 'Statistics' }).click();
  await expect(dialog).toContainText('after chapter 2 was left out');
  await expect(dialog).not.toContainText('Zebedee');
  await app.confirm('Close');

  await app.button('Stories like this').click();
  const nearest = page.getByLabel('Listed stories').getByRole('listitem').first();
  await expect(nearest).toContainText(/The Ferry.*“tide”.*ferryman/s);

  await app.button('Close the reader').click();
  const mentions = await app.ask('Every mention of marsh');
  await expect(mentions).toContainText('“marsh” occurs 8 times in 6 of your stories');
  await mentions.getByText('The count in each story').click();
  await expect(mentions.getByRole('row', { name: /^The Salt Mill/ })).toContainText('2');

  const chapters = await app.ask('List the chapters of The Salt Mill');
  await expect(chapters.getByRole('row')).toHaveText([/Words/, /Fog\s*21/, /Rain\s*5/]);
  await app.expectAccessible();
});
