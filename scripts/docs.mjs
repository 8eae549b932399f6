import { writeFileSync } from 'node:fs';
import { inProject, prepareProject } from './lib/project.mjs';

prepareProject();
// Imported only now, as it reads what was just built.
const { DOC_PAGES, freshPage } = await import('./lib/docs.mjs');
for (const page of DOC_PAGES) writeFileSync(inProject(page), await freshPage(page));
console.log("The manual's generated sections are up to date.");
