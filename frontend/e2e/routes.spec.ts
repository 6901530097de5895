import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/app';

const mill = `# The Salt Mill

By Ann Reed

## Fog

“The café is shut 🦊,” said Marta. Tobias laughed, and Marta walked down to the marsh.

## Rain

“Come back,” said Tobias. Marta answered that the marsh was rising. Tobias said nothing.

## Snow

“I burned the mill,” said Osric. Osric smiled at the frozen marsh, and Osric said no more.
`;
const owl = '# <b>Owl</b>\n\nBy Bo Lind\n\nAn owl kept a goat on the roof of a lighthouse.\n';

// None of these questions needs the chat model, so none is installed.
test.beforeEach(async ({ app, page }) => {
  app.installEncoders();
  await app.open();
  await app.drop({ 'mill.md': mill, 'owl.md': owl });
  await expect(page.getByRole('status')).toContainText('2 stories were added.');
  await app.button('Chat').click();
});

test('the other reading of a question is one click away', async ({ app, page }) => {
  const count = await app.ask('every mention of the marsh');
  await expect(count).toContainText('3 times');
  await app.button('Search by meaning').click();
  await expect(page.getByRole('article').last()).toContainText('by meaning');
  await expect(app.button('Count the very words')).toBeVisible();
});

test('filters can be taken off, and an unclear or misnamed story can be chosen', async ({
  app,
}) => {
  const count = await app.ask('How many stories are by Ann Reed?');
  await expect(count.getByLabel('Listed stories').getByRole('listitem')).toHaveText([
    /The Salt Mill/,
  ]);
  await app.button(/^Ask again without .*Ann Reed/).click();
  await expect(app.button(/^Ask again without/)).toBeHidden();
  await app.button('Put the filter back').click();
  await expect(app.button(/^Ask again without .*Ann Reed/)).toBeVisible();

  await app.button('New chat').click();
  const chapters = await app.ask('List the chapters');
  await chapters.getByLabel('Stories to choose from').getByText('The Salt Mill').click();
  await chapters.getByRole('button', { name: 'Snow' }).click();
  await expect(app.reader.getByRole('heading', { name: 'Snow' })).toBeInViewport();
  await app.expectAccessible();

  await app.menu('new_chat');
  const turn = await app.ask('Who are the characters in "The Salt Marsh"?');
  await expect(turn).toContainText('“The Salt Marsh” is not on your shelf.');
  await turn.getByLabel('Stories to choose from').getByText('The Salt Mill').click();
  await expect(turn).toContainText('Who are the characters in "The Salt Mill"?');
  await expect(turn.getByLabel('Characters')).toContainText('Osric');
});

test('the cast and the mentions stop at the chapter that was chosen', async ({ app, page }) => {
  const { keyboard } = page;
  await app.button('Library').click();
  await app.button(/^Read The Salt Mill/).click();
  const limit = page.getByLabel('Spoiler limit of The Salt Mill');
  await app.reader.getByLabel('Spoiler limit').selectOption({ label: 'Rain' });
  await app.button('Ask about The Salt Mill').click();

  const cast = await app.ask('Who are the main characters?');
  await expect(cast.getByLabel('Characters').getByRole('listitem')).toHaveText([
    /^Marta/,
    /^Tobias/,
  ]);
  await app.button('3 mentions of Marta').click();
  await expect(app.reader.locator('mark')).toHaveText(['Marta', 'Marta', 'Marta']);
  await keyboard.press('Enter');
  await expect(app.reader.getByLabel('Mentions of Marta')).toContainText('2 of 3');
  await app.expectAccessible();
  await keyboard.press('Escape');

  const mentions = await app.ask('Everywhere the marsh is mentioned');
  await expect(mentions.getByLabel('Citations').getByRole('listitem')).toHaveText([
    /walked down/,
    /rising/,
  ]);

  await limit.selectOption({ label: 'No spoiler limit' });
  await expect(page.getByText('Avoid spoilers')).toBeVisible();
  await expect(await app.ask('Who are the main characters?')).toContainText('Osric');
});

test('chats are found, renamed, exported, and deleted alone or with their story', async ({
  app,
  page,
}) => {
  const { keyboard } = page;
  const chats = page.getByRole('list', { name: 'Chats' }).getByRole('listitem');
  await expect(await app.ask('Who are the characters in The Salt Mill?')).toContainText('Osric');
  await app.menu('new_chat');
  await expect(await app.ask('How many stories are there?')).toContainText('<b>Owl</b>');

  await app.menu('saved_chats');
  await expect(chats).toHaveText([/^How many/, /^Who are/]);
  await keyboard.type('osri');
  await expect(chats).toHaveText([/^Who are.*Osric/]);
  await keyboard.press('ArrowDown');
  await keyboard.press('F2');
  await page.getByLabel('Title').fill('<i>Millers</i>');
  await app.confirm('Save');
  await expect(chats).toHaveText([/^<i>Millers<\/i>/]);
  await app.expectAccessible();

  const file = path.join(app.scratch, 'chat.md');
  await app.answerDialog('ChooseSaveFile', file);
  await app.button('Export as Markdown').click();
  await expect(page.getByText('The chat was exported to chat.md.')).toBeVisible();
  expect(fs.readFileSync(file, 'utf8')).toContain('I burned the mill');

  await page.getByLabel('Search the saved chats').clear();
  await app.button(/^How many/).press('Delete');
  await app.confirm('Delete');
  await expect(chats).toHaveCount(1);
  await app.button('Back to the chat').click();
  await expect(page.getByRole('article'), 'the open chat went with it').toHaveCount(0);

  await app.button('Library').click();
  await page.getByLabel('Select The Salt Mill').check();
  await app.button('Remove').click();
  await page.getByLabel('Also delete the chat about it').check();
  await app.confirm('Remove');
  await app.menu('saved_chats');
  await expect(page.getByText('There are none yet.')).toBeVisible();
});
