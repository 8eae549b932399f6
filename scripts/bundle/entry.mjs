import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';

/** gzip looks only 32 kB back, so modules that resemble each other go side by side. */
const ORDER = [/styles/, /^strategy/, /^game/, /^browser/, /^i18n/, /^index/];

/** The single file registers the elements and exports nothing, so it leaves no global behind. */
export const orderedEntry = (name) => ({
  name: 'ordered-entry',
  resolveId(id, importer) {
    if (id === name) return id;
    return importer === name ? { id, moduleSideEffects: true } : null;
  },
  load(id) {
    if (id !== name) return null;
    const modules = readdirSync('dist', { recursive: true })
      .filter((file) => file.endsWith('.js'))
      .sort();
    return ORDER.flatMap((pattern) => modules.filter((file) => pattern.test(file)))
      .map((file) => `import ${JSON.stringify(resolve('dist', file))};`)
      .join('\n');
  },
});
