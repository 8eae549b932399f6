import { readFileSync } from 'node:fs';

const RUNTIME = readFileSync(new URL('chunk-runtime.js', import.meta.url), 'utf8');

/**
 * Links the lazy entry to its chunks. The core is in the entry itself, so that a game takes one request. A chunk
 * cannot import it by its address, as a page may have asked for `generala.js?ver=3` and would get a second copy.
 * So Rollup writes CommonJS, and each chunk is an ES module that exports its code as a function of `require`.
 */
export const linkChunks = () => ({
  name: 'link-chunks',
  banner: ({ isEntry }) => (isEntry ? RUNTIME : 'export default function (exports, require) {'),
  footer: ({ isEntry }) => (isEntry ? '' : '}'),
  renderDynamicImport({ targetChunk, getTargetChunkImports }) {
    if (!targetChunk) return null;
    const needed = getTargetChunkImports().filter(({ chunk }) => !chunk.isEntry);
    const others = needed.map(({ resolvedImportPath: path }) => `, ${path}: () => import(${path})`).join('');
    return { left: `importChunks({ './${targetChunk.fileName}': () => import(`, right: `)${others} })` };
  },
});
