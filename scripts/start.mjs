import { prepareProject } from './lib/project.mjs';
import { serve } from './lib/serve.mjs';

const port = Number(process.env.PORT || 8000);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`PORT is "${process.env.PORT}", but must be a whole number from 0 to 65535.`);
  process.exit(2);
}

prepareProject();
// Imported only now, as it needs the packages just installed.
const { buildSite } = await import('./lib/site.mjs');
const { url } = await serve(buildSite(), { port });
console.log(`Generala is at ${url}/ (Ctrl+C stops it).`);
