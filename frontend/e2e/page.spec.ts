import { expect } from '@playwright/test';
import { test } from './support/app';

test('the page loads nothing from elsewhere, and its menu waits for a dialog', async ({
  app,
  page,
}) => {
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await app.open();

  await app.menu('shortcuts');
  await expect(page.getByRole('dialog')).toContainText('Turn the page');
  await app.expectAccessible();
  await app.menu('genres');
  await app.confirm('Close');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Library');
  expect([...origins]).toEqual([new URL(page.url()).origin]);

  const refused = await page.evaluate(async (url) => {
    const violation = new Promise<SecurityPolicyViolationEvent>((resolve) => {
      document.addEventListener('securitypolicyviolation', resolve);
    });
    await fetch(url).catch(() => undefined);
    return (await violation).effectiveDirective;
  }, `http://127.0.0.1:${app.hub.port}`);
  expect([refused, app.hub.requests]).toEqual(['connect-src', []]);
});
