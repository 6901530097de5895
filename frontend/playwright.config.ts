import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

/** Where the system has none, `make test` installs Playwright's own. */
const systemChromium = execSync('command -v chromium || true').toString().trim();

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/build.ts',
  workers: 1, // each test's app wants every core
  timeout: 180_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: {
    viewport: { width: 900, height: 600 }, // the smallest that the window can be
    contextOptions: { reducedMotion: 'reduce' }, // a moving bar takes CPU from the model
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: systemChromium || undefined },
  },
});
