import { expect } from '@playwright/test';
import { test } from './support/app';
import { exaggerateMemory, installAs, smallModel, spoil } from './support/models';

const story =
  '# The Key\n\nThe lodger left on Monday. Marta hid the brass key in a jar of honey.\n';
const question = 'Where did Marta hide the brass key?';

test.beforeEach(({ app }) => app.installModels());

test('quick switches during an answer end in the last choice', async ({ app, page }) => {
  installAs(app.models, 'smollm2-360m:int4');
  installAs(app.models, 'smollm2-135m:int4');
  await app.open();
  await app.drop({ 'key.md': story });
  await app.button('Ask about The Key').click();
  const first = await app.ask(question);
  await expect(first.getByText('passage found')).toBeVisible();

  await app.menu('settings');
  await app.radio('Precision', 'INT8').focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press('ArrowRight');
  await app.radio('Size', 'SmolLM2 360M').press('ArrowLeft');
  await expect(app.section('Chat model')).toContainText('SmolLM2 135M INT4 is in use.');
  await expect(app.radio('Size', 'SmolLM2 135M')).toBeFocused();
  expect(app.setting('model')).toBe('smollm2-135m:int4');

  await app.button('Chat').click();
  await expect(first.locator('.answer')).toContainText('honey');
  await expect(await app.ask(question)).toContainText(/SmolLM2 135M INT4 · [\d.]+ m?s/);

  await app.menu('preferences');
  await expect(app.radio('Size', 'SmolLM2 135M')).toHaveAccessibleDescription(
    /Installed, \d+ MB Memory: [\d.]+ GB of [\d.]+ GB Reads [\d.]+, writes [\d.]+ tokens\/s Apache/,
  );
  await app.expectAccessible();
});

test('one’s own model is added, asked again with, and deleted', async ({ app, page }) => {
  await app.open();
  await app.drop({ 'key.md': story });
  await app.button('Settings').click();
  await page.getByText('Add your own model').click();
  await page.getByLabel('File or folder').fill(`${app.scratch}/key.md`);
  await app.button('Add').click();
  await expect(page.getByRole('alert')).toContainText('is not a whole GGUF model');
  await app.answerDialog('ChooseFile', smallModel);
  await app.button('Choose a file…').click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Owl</b>');
  await app.button('Add').click();
  await expect(page.getByText('Added <b>Owl</b> INT8.')).toBeVisible();
  await page.getByText('For a folder of safetensors').click();
  await app.expectAccessible();

  exaggerateMemory(app.models, 'b-owl-b:int8');
  await app.refocus();
  await app.button('Chat').click();
  const turn = await app.ask(question);
  await turn.getByText('Ask again with…').click();
  await app.button('<b>Owl</b> INT8').click();
  await expect(page.getByRole('dialog')).toContainText('may crawl or stop');
  await app.button('Load it anyway').click();
  await expect(turn.getByRole('heading', { level: 3 })).toHaveText([
    /^SmolLM2 360M INT8 · [\d.]+ m?s$/,
    /^<b>Owl<\/b> INT8 · [\d.]+ m?s$/,
  ]);
  await expect(turn.locator('.answer')).toHaveText([/honey/, /honey/]);
  for (const heading of await turn.getByRole('heading').all()) {
    await expect(heading).toBeInViewport();
  }
  await app.expectAccessible();

  await app.button('Settings').click();
  const chatModel = app.section('Chat model');
  await app.radio('Size', '<b>Owl</b>').check();
  await expect(chatModel.getByRole('alert')).toContainText('may crawl or stop');
  await expect(app.radio('Precision', 'INT4')).toBeDisabled();
  expect(app.setting('model')).toBe('smollm2-360m:int8');
  await app.button('Load it anyway').click();
  await expect(chatModel).toContainText('<b>Owl</b> INT8 is in use.');

  await app.radio('Size', 'SmolLM2 360M').check();
  await app.button('Delete <b>Owl</b> INT8').click();
  await app.button('Delete').click();
  await expect(app.radio('Size', '<b>Owl</b>')).toBeHidden();
  expect(app.command('models', 'list')).not.toContain('owl');
});

test('a model that does not load says why, and the switches go back', async ({ app }) => {
  installAs(app.models, 'smollm2-360m:int4');
  spoil(app.models, 'smollm2-360m:int4');
  await app.open();
  await app.button('Settings').click();
  await app.radio('Precision', 'INT4').click();
  const chatModel = app.section('Chat model');
  await expect(chatModel.getByRole('alert')).toContainText(
    /INT4 did not load, so SmolLM2 360M INT8 is back in use.*damaged/,
  );
  await expect(app.radio('Precision', 'INT8')).toBeChecked();

  await app.button('Download it again').click();
  await expect(chatModel.getByRole('alert')).toContainText('refused');
  await chatModel.getByRole('button', { name: 'Cancel' }).click();
  await expect(app.radio('Precision', 'INT8')).toBeChecked();
});

test('a model that talks nonsense is refused, with ways on', async ({ app, page }) => {
  installAs(app.models, 'smollm2-360m:int4');
  spoil(app.models, 'smollm2-360m:int4', 4e6); // with its header it still loads
  app.write('home/settings.toml', 'model = "smollm2-360m:int4"\nread_ahead_mb = 0\n');
  await app.open();
  await expect(page.getByRole('alert')).toContainText('INT4 failed a simple test question');
  await app.button('Choose another model').click();
  await app.radio('Precision', 'INT8').click();
  const chatModel = app.section('Chat model');
  await expect(chatModel).toContainText('INT8 is in use.');
  await expect(page.getByRole('alert')).toBeHidden();

  await app.radio('Precision', 'INT4').click();
  await app.button('Turn the test off and go on').click();
  await expect(chatModel).toContainText('INT4 is in use.');
  await expect(app.radio('Test new models', 'Off')).toBeChecked();
});
