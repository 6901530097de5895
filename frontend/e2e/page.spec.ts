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

test('a file that is held over the window covers all of it', async ({ app, page }) => {
  await app.open();
  await app.drop({ 'owl.txt': 'An owl kept a goat.' });
  const stickyBar = await app.button('Ask about these').boundingBox();

  const onTop = await page.evaluate(async (box) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData('text/uri-list', 'file:///owl.txt');
    document.body.dispatchEvent(new DragEvent('dragenter', { dataTransfer, bubbles: true }));
    await new Promise(requestAnimationFrame);
    document.querySelector<HTMLElement>('.overlay')?.style.setProperty('pointer-events', 'auto');
    return box && document.elementFromPoint(box.x + 5, box.y + 5)?.textContent;
  }, stickyBar);

  expect(onTop).toContain('Drop to add to your shelf');
});
