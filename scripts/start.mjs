import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { endWithNpm, prepareProject, prepareServer } from './lib/project.mjs';
import { serve } from './lib/serve.mjs';

/** What the demo's page of rooms names as its `server`. */
const USUAL_SERVER = 'http://127.0.0.1:8787';

const port = Number(process.env.PORT || 8000);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`PORT is "${process.env.PORT}", but must be a whole number from 0 to 65535.`);
  process.exit(2);
}

endWithNpm();
prepareProject();
prepareServer();
// Imported only now, as they need what was just installed and built.
const { buildSite } = await import('./lib/site.mjs');
const { startServer, stopOnSignal } = await import('../server/dist/server/src/server.js');
const { readSettings } = await import('../server/dist/server/src/settings.js');

const site = buildSite();
const demo = await serve(site, { port });
// Like the demo, it stays on loopback.
const roomsAt = async (PORT) => startServer(readSettings({ ...process.env, HOST: undefined, PORT }));
const rooms = await roomsAt(undefined)
  .catch(() => roomsAt('0'))
  .catch((error) => console.error(`The demo has no rooms, as their server cannot start: ${error.message}`));

if (rooms) {
  const page = join(site, 'examples/rooms.html');
  writeFileSync(page, readFileSync(page, 'utf8').replaceAll(USUAL_SERVER, rooms.url));
}
stopOnSignal({
  async stop() {
    demo.close();
    await rooms?.stop();
  },
});
console.log(`Generala is at ${demo.url}/ (Ctrl+C stops it).`);
if (rooms) console.log(`Its room server is at ${rooms.url}, and ${demo.url}/examples/rooms.html uses it.`);
