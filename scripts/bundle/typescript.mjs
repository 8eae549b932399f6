import { transform } from 'esbuild';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { inProject } from '../lib/project.mjs';

/** Lets Rollup read the sources themselves, so the source maps lead to them. `tsc` checks the types. */
export function compileTypeScript() {
  const tsconfigRaw = readFileSync(inProject('tsconfig.json'), 'utf8');
  return {
    name: 'compile-typescript',

    // An import names the file that `tsc` would write.
    resolveId(specifier, importer) {
      if (!importer?.endsWith('.ts') || !specifier.startsWith('.')) return null;
      const source = resolve(dirname(importer), specifier.replace(/\.js$/, '.ts'));
      return existsSync(source) ? source : null;
    },

    transform(code, id) {
      if (!id.endsWith('.ts')) return null;
      return transform(code, {
        loader: 'ts',
        target: 'es2022',
        tsconfigRaw,
        sourcefile: id,
        sourcemap: true,
      });
    },
  };
}
