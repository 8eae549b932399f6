import { pathToFileURL } from 'node:url';

/** Translations have the keys of the English table, so the single file spells the keys only there. */
export const shareLanguageKeys = () => ({
  name: 'share-language-keys',
  async load(id) {
    const [, language] = /i18n[\\/](?!en)(\w\w)\.js$/.exec(id) ?? [];
    if (!language) return null;
    const url = pathToFileURL(id);
    const { en } = await import(new URL('en.js', url).href);
    const { [language]: table } = await import(url.href);
    const texts = JSON.stringify(Object.keys(en).map((key) => table[key]));
    return `import { en } from './en.js';
      const texts = ${texts};
      export const ${language} = Object.fromEntries(Object.keys(en).map((key, index) => [key, texts[index]]));`;
  },
});
