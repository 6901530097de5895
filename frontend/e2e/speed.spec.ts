import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { test } from './support/app';

const bees = '# The Bees\n\nMarta kept her bees behind the mill. She paid the miller in honey.\n';

test('an open story is read ahead, and its answer shows where the time went', async ({
  app,
  page,
}) => {
  const states = () =>
    fs
      .readdirSync(app.home, { recursive: true, encoding: 'utf8' })
      .filter((name) => /^cache.ahead.*\.kv$/.test(name));
  app.installModels();
  await app.open();
  await app.drop({ 'bees.md': bees });
  await app.button('Settings').click();
  await page.getByLabel('Read ahead', { exact: true }).selectOption('Up to 500 MB of disk');
  await app.button('Library').click();
  await app.button(/^Read The Bees/).click();
  await expect.poll(states, { timeout: 60_000 }).toHaveLength(1);

  await app.button('Chat').click();
  const turn = await app.ask('What did Marta pay the miller in?');
  await expect(turn.locator('.answer')).toContainText(/honey/i);
  await turn.getByText(/Timings/).click();
  await expect(turn.getByLabel('Stages')).toContainText('Recall what was read');
  await expect(turn).toContainText('It had read this part of the story ahead.');
  const prompt = turn.getByText('The exact prompt');
  await expect(prompt.locator('span'), 'its arrow says that it is shut').toHaveCSS(
    'rotate',
    'none',
  );
  await prompt.click();
  await expect(turn.getByLabel('The exact prompt')).toHaveValue(/behind the mill[^]*<\|im_end\|>/);
  await app.expectAccessible();

  await app.button('Settings').click();
  await page.getByLabel('Read ahead', { exact: true }).selectOption('Off');
  await app.confirm('Change');
  await expect.poll(states).toEqual([]);
});

test('the benchmark recommends a model', async ({ app }) => {
  app.installModels();
  await app.open();
  await app.button('Settings').click();
  const speed = app.section('Speed');
  await app.button('Run the benchmark').click();
  await expect(speed).toContainText(/SmolLM\d \S+ INT\d suits this computer/, { timeout: 120_000 });
  await app.expectAccessible();
});

test('Settings tells whether traces arrive', async ({ app, page }) => {
  let status = 401;
  const collector = http.createServer((_, response) => response.writeHead(status).end());
  await once(collector.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = collector.address() as AddressInfo;
  await app.open();
  await app.button('Settings').click();
  const speed = app.section('Speed');
  await speed.getByText('Send traces').click();
  await page.getByLabel('OTLP endpoint').fill(`http://127.0.0.1:${port}/otel`);
  await speed.getByRole('button', { name: 'Save' }).click();
  await expect.poll(() => app.setting('otlp_endpoint')).toMatch(/\/otel$/);
  await expect(speed).toContainText(/Traces are not arriving.*check the key/);

  status = 200;
  await app.button('Send a test trace').click();
  await expect(speed).toContainText('The last trace arrived.');
  await app.expectAccessible();
  collector.close();
});
