import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers } from './scripts/lint/layers.mjs';
import { noCircle } from './scripts/lint/no-circle.mjs';

const FOLDERS = ['rules', 'game', 'strategy', 'match', 'i18n', 'browser', 'elements'];
const HEADLESS = ['rules', 'game', 'strategy', 'match', 'xstate'];
const ENTRIES = ['index.ts', 'elements.ts', 'lazy.ts', 'register.ts'];

/** The folders, top files and packages that each folder or top file of `src` may import, besides itself. */
const LAYERS = {
  rules: [],
  game: ['rules', 'xstate'],
  strategy: ['rules'],
  match: ['rules', 'game', 'strategy', 'xstate'],
  i18n: ['rules', 'game'],
  browser: ['rules', 'game', 'match'],
  elements: ['rules', 'game', 'strategy', 'match', 'i18n', 'browser', 'lit', '@lit', 'uqr'],
  'embed.ts': ['rules'],
  'react.ts': ['rules', 'elements.ts', 'lit', 'react'],
  'headless.ts': HEADLESS,
  'engine.ts': [...HEADLESS, 'headless.ts'],
  ...Object.fromEntries(ENTRIES.map((entry) => [entry, [...FOLDERS, ...ENTRIES]])),
};

const PAGE_GLOBALS = [
  ...Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser'])),
  // Listed as shared, but Node 20 has none of them.
  'localStorage',
  'sessionStorage',
  'navigator',
];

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
        { patterns: [{ regex: '/src/(browser|elements|i18n)/', message: 'The server knows of no page.' }] },
      ],
    },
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
    files: ['src/**/*.ts'],
    plugins: { imports: { rules: { layers, 'no-circle': noCircle } } },
    rules: { 'imports/layers': ['error', LAYERS], 'imports/no-circle': 'error' },
  },
  {
    files: ['src/{rules,game,strategy,match,i18n}/**', 'src/engine.ts', 'src/headless.ts'],
    rules: { 'no-restricted-globals': ['error', ...PAGE_GLOBALS] },
  },
  {
    files: [
      '*.mjs',
      'scripts/**',
      '{,server/}bench/**',
      'test/{interface,pages,package,old-firefox,server,rooms,postgres,nginx}/**',
    ],
    languageOptions: { globals: globals.node },
  },
  { files: ['demo/**', 'bench/**', 'test/**'], languageOptions: { globals: globals.browser } },
  { files: ['test/browser/**'], languageOptions: { globals: globals.mocha } },
);
