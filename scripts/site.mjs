import { prepareProject } from './lib/project.mjs';

prepareProject();
// Imported only now, as it needs the packages just installed.
const { buildSite } = await import('./lib/site.mjs');
buildSite();
console.log('The demo is in site/. Any static host can serve that folder.');
