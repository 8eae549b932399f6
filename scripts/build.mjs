import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { buildApp } from './app/build.mjs';
import { inProject, run } from './lib/project.mjs';

rmSync(inProject('dist'), { recursive: true, force: true });
run(process.execPath, 'node_modules/typescript/bin/tsc');
run(process.execPath, 'node_modules/rollup/dist/bin/rollup', '--config', '--silent');
cpSync(inProject('static'), inProject('dist'), { recursive: true });
await buildApp(inProject('dist/app'));
// Imported only now, as it reads what was just compiled.
const { buildManifest } = await import('./lib/manifest.mjs');
// Written last, so its date tells that a build is whole.
writeFileSync(inProject('dist/custom-elements.json'), JSON.stringify(buildManifest(), null, 2));
