import { relative } from 'node:path';

const sourcesOf = (chunk) => chunk.moduleIds.map((id) => relative('.', id)).join(', ');

/** Fails the build unless each piece can be fetched, and fetched again, all by itself. */
export const checkPieces = () => ({
  name: 'check-pieces',
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
    const entry = chunks.find(({ isEntry }) => isEntry);
    for (const piece of chunks.filter(({ isDynamicEntry }) => isDynamicEntry)) {
      const late = piece.imports.find((file) => !entry.imports.includes(file));
      if (!late) continue;
      // Rollup leaves the core in the entry if the entry happens to export all that the pieces use.
      if (late === entry.fileName)
        this.error(
          `The piece ${piece.name} imports only what the entry exports, so it would load the entry again.`,
        );
      this.error(
        `The piece ${piece.name} imports ${sourcesOf(bundle[late])}, which the core does not hold. ` +
          'Browsers remember a failed import, and only a piece itself can be asked for again. ' +
          'Import that code from the core too, or keep it to one piece.',
      );
    }
  },
});
