import { cpus } from 'node:os';
import { prepareProject } from '../scripts/lib/project.mjs';

const SECTIONS = ['solver', 'strength', 'records', 'weight', 'page', 'server', 'ranked', 'slow', 'app'];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SECTIONS.includes(name));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from: ${SECTIONS.join(', ')}.`);
  process.exit(2);
}

prepareProject();
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked.length ? asked : SECTIONS) {
  console.log(`\n== ${name} ==`);
  const { measure } = await import(`./${name}.mjs`);
  await measure();
}
