import { mkdirSync, writeFileSync } from 'node:fs';
import { inProject, prepareProject } from './lib/project.mjs';

prepareProject();
// Imported only now, as it reads the build.
const { pluginZip } = await import('./wordpress/plugin.mjs');
mkdirSync(inProject('dist/wordpress'), { recursive: true });
writeFileSync(inProject('dist/wordpress/generala.zip'), pluginZip());
console.log('Wrote dist/wordpress/generala.zip');
