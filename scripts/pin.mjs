import { writeFileSync } from 'node:fs';
import { prepareProject } from './lib/project.mjs';

prepareProject();
// Imported only now, as it reads what was just built.
const { pinnedInterface, publicInterface, SNAPSHOT } = await import('./lib/public-interface.mjs');
// It only adds: what was released stays pinned.
const pinned = pinnedInterface();
const lines = [...new Set([...pinned, ...publicInterface()])].sort();
writeFileSync(SNAPSHOT, `${lines.join('\n')}\n`);
console.log(`Pinned ${lines.length - pinned.length} new lines of the public interface.`);
