import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

// Only for builds: Vite's development server needs inline styles.
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: policy } },
  ],
};

export default defineConfig({
  plugins: [svelte(), contentSecurityPolicy],
  // public/.gitkeep is copied into the emptied dist/, which go:embed needs to exist.
  publicDir: 'public',
  build: {
    assetsInlineLimit: 0, // the policy allows no data: URLs
    license: true, // the packages carry dist/.vite/license.md
  },
  test: { include: ['src/**/*.test.ts'] },
});
