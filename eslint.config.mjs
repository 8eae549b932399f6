import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers } from './scripts/lint/layers.mjs';
import { noCircle } from './scripts/lint/no-circle.mjs';

/** The folders and packages that each folder of `src` may import, besides itself. */
const LAYERS = {
  core: ['xstate'],
  storage: ['core'],
  client: ['core', 'storage', 'xstate'],
  ui: ['core', 'storage', 'client', 'lit', '@lit', 'uqr'],
  features: ['core', 'storage', 'client', 'ui', 'lit', '@lit', 'xstate'],
  locales: ['ui', 'features'],
  entries: ['core', 'storage', 'client', 'ui', 'features', 'locales', 'lit', '@lit', 'xstate', 'react'],
};

const PAGE_GLOBALS = [
  ...Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser'])),
  // Listed as shared, but Node 20 has none of them.
  'localStorage',
  'sessionStorage',
  'navigator',
];

const BROWSER_TESTS = ['test/**/*.browser.test.js', 'test/support/browser/**'];

export default defineConfig(
  { ignores: ['dist', 'site', 'server/dist'] },
  js.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [
      typescript.configs.recommendedTypeChecked,
      lit['flat/recommended'],
      wc['flat/recommended'],
      litA11y.configs.recommended,
    ],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  {
    files: ['server/src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/src/(?!core/)', message: 'The server imports only the core.' }] },
      ],
    },
  },
  {
    files: ['app/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [{ regex: '/(src|dist)/', message: "The app uses only the widget's public interface." }],
        },
      ],
    },
  },
  {
    files: ['wordpress/{editor,front}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    // An interface is how TypeScript learns of the properties that `@ruleAttributes` adds.
    files: ['src/**/*.element.ts'],
    rules: {
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  {
    files: ['{,server/}src/**/*.ts'],
    plugins: { imports: { rules: { layers, 'no-circle': noCircle } } },
    rules: { 'imports/no-circle': 'error' },
  },
  { files: ['src/**/*.ts'], rules: { 'imports/layers': ['error', LAYERS] } },
  {
    files: ['src/{core,storage,client,locales}/**', 'src/features/rooms/client/**', 'src/entries/engine.ts'],
    ignores: ['src/storage/browser-storage.ts'],
    rules: { 'no-restricted-globals': ['error', ...PAGE_GLOBALS] },
  },
  {
    files: ['*.mjs', 'scripts/**', '{,server/}bench/**', 'test/**'],
    ignores: BROWSER_TESTS,
    languageOptions: { globals: globals.node },
  },
  { files: ['demo/**', 'bench/**', 'test/**'], languageOptions: { globals: globals.browser } },
  { files: BROWSER_TESTS, languageOptions: { globals: globals.mocha } },
);
