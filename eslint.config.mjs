import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each folder of `src` may import. Only `elements` knows Lit. */
const LAYERS = {
  rules: [],
  game: ['rules', 'xstate'],
  strategy: ['rules'],
  i18n: ['rules', 'game'],
  browser: ['rules', 'game'],
};

const PAGE_GLOBALS = Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser']));

function onlyImports(files, allowed, ownFolder) {
  const paths = allowed.map((name) => (name === 'xstate' ? 'xstate$' : `\\.\\.?/${name}[/.]`));
  const regex = `^(?!${[...paths, ...(ownFolder ? ['\\./'] : [])].join('|')})`;
  const message = `Imports point one way: this may import only ${allowed.join(', ') || 'its own folder'}.`;
  return { files, rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] } };
}

export default defineConfig(
  { ignores: ['dist', 'site'] },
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
  Object.entries(LAYERS).map(([layer, allowed]) => onlyImports([`src/${layer}/**`], allowed, true)),
  onlyImports(
    ['src/engine.ts', 'src/headless.ts'],
    ['rules', 'game', 'strategy', 'headless', 'xstate'],
    false,
  ),
  {
    files: ['src/{rules,game,strategy,i18n}/**', 'src/engine.ts', 'src/headless.ts'],
    rules: { 'no-restricted-globals': ['error', ...PAGE_GLOBALS] },
  },
  {
    files: ['*.mjs', 'scripts/**', 'bench/**', 'test/{pages,package}/**'],
    languageOptions: { globals: globals.node },
  },
  { files: ['demo/**', 'bench/**', 'test/**'], languageOptions: { globals: globals.browser } },
  { files: ['demo/examples/react.js'], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } },
  { files: ['test/browser/**'], languageOptions: { globals: globals.mocha } },
);
