import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const forbid = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});

export default defineConfig(
  globalIgnores(['dist', 'wailsjs', 'test-results']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'], parser: ts.parser },
    },
    rules: {
      'no-undef': 'off', // TypeScript knows the globals
      '@typescript-eslint/no-confusing-void-expression': 'off', // it rejects {@render}
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['*.js'], extends: [ts.configs.disableTypeChecked] },
  forbid(
    ['src/**/*.svelte'],
    ['**/api', '**/api/*', '**/wailsjs/**'],
    'Components reach the back end through state.',
  ),
  forbid(
    ['src/state/**'],
    ['**/components/**', '**/wailsjs/**'],
    'State knows no components, and only api/ knows Wails.',
  ),
  forbid(
    ['src/lib/**'],
    ['**/api', '**/api/*', '**/state/**', '**/components/**', '**/wailsjs/**'],
    'lib/ is plain logic that everything may import.',
  ),
);
