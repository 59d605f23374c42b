import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { join, relative, resolve } from 'node:path';
import ts from 'typescript';
import tseslint from 'typescript-eslint';
import { clearVerdict } from './scripts/lib/clearVerdict.mjs';
import { importDigests } from './scripts/lib/importDigests.mjs';
import { root } from './scripts/lib/paths.mjs';

/**
 * ESLint's cache keeps a file's result while its text and its configuration stay the same. Typed
 * rules also depend on other files, so a digest of those is made part of that configuration.
 */
function cacheKeys() {
  const folders = ['src', 'test', 'bench', 'scripts'];
  const files = ts.sys.readDirectory(root, ['.ts'], [], folders).map((file) => resolve(file));
  const shared = [
    'package-lock.json',
    'tsconfig.json',
    'test/tsconfig.lint.json',
    'scripts/lib/clearVerdict.mjs',
  ];
  const digests = importDigests(
    files,
    shared.map((name) => join(root, name)),
  );
  return files.map((file, index) => ({
    files: [relative(root, file).replaceAll('\\', '/')],
    settings: { importDigest: digests[index] },
  }));
}

const outerLayers = ['vscode', '**/host/**', '**/webview/**'];

const mayNotImport = (files, group) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            group: [...group, 'node:*'],
            caseSensitive: true,
            message: 'See docs/architecture.md, Layers.',
          },
        ],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  cacheKeys(),
  js.configs.recommended,
  { rules: { eqeqeq: 'error' } },
  {
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['**/*.ts'],
    extends: [tseslint.configs.recommended],
    languageOptions: { parserOptions: { project: 'test/tsconfig.lint.json' } },
    plugins: { sidecade: { rules: { 'clear-verdict': clearVerdict } } },
    rules: {
      'sidecade/clear-verdict': 'error',
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: 'tsconfig.json' } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      // VS Code declares Disposable as a class, and means any object with dispose().
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  mayNotImport(['src/domain/**'], [...outerLayers, '**/protocol/**', '**/sheet/**']),
  mayNotImport(['src/sheet/**'], [...outerLayers, '**/protocol/**']),
  mayNotImport(['src/protocol/**'], outerLayers),
  mayNotImport(['src/host/**', 'src/extension.ts'], ['**/webview/**']),
  mayNotImport(['src/webview/**'], ['vscode', '**/host/**']),
  {
    files: ['src/domain/**', 'src/sheet/**'],
    rules: {
      // Hot loops index typed arrays within bounds that the loop itself sets.
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'Take the time as an argument.' },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a seeded Random.' },
      ],
    },
  },
);
