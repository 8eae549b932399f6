import { rmSync, writeFileSync } from 'node:fs';
import { buildManifest } from './lib/manifest.mjs';
import { inProject, run } from './lib/project.mjs';

rmSync(inProject('dist'), { recursive: true, force: true });
run(process.execPath, 'node_modules/typescript/bin/tsc');
run(process.execPath, 'node_modules/rollup/dist/bin/rollup', '--config', '--silent');
// Written last, so its date tells that a build is whole.
writeFileSync(inProject('dist/custom-elements.json'), JSON.stringify(buildManifest(), null, 2));
