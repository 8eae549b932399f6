import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { endWithNpm, prepareServer } from './lib/project.mjs';
import { serve } from './lib/serve.mjs';
import { userToken } from './lib/user-token.mjs';

/** These get the server's address in place of the one that they name. */
const PAGES_WITH_SERVER = ['examples/rooms.html', 'examples/newspaper.html'];
const MOCK_READERS = ['Ana', 'Beto', 'Carla'];

const port = Number(process.env.PORT || 8000);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`PORT is "${process.env.PORT}", but must be a whole number from 0 to 65535.`);
  process.exit(2);
}

endWithNpm();
prepareServer();
// Imported only now, as they need what was just installed and built.
const { buildSite } = await import('./lib/site.mjs');
const { startServer, stopOnSignal } = await import('../server/dist/server/src/server.js');
const { readSettings } = await import('../server/dist/server/src/settings.js');

const site = buildSite();
const demo = await serve(site, { port });
// Anyone who opens the demo gets tokens signed with this secret, so it is never one that is in use elsewhere.
const USER_SECRET = randomBytes(32).toString('hex');
// Like the demo, it stays on loopback.
const env = {
  DAILY_TIME_ZONE: 'America/Argentina/Buenos_Aires',
  ...process.env,
  HOST: undefined,
  USER_SECRET,
};
const serverAt = async (PORT) => startServer(readSettings({ ...env, PORT }));
const server = await serverAt(undefined)
  .catch(() => serverAt('0'))
  .catch((error) =>
    console.error(`The demo has no rooms and no ranking, as its server cannot start: ${error.message}`),
  );

for (const page of server ? PAGES_WITH_SERVER.map((path) => join(site, path)) : [])
  writeFileSync(page, readFileSync(page, 'utf8').replaceAll(/ server="[^"]*"/g, ` server="${server.url}"`));
const tokens = MOCK_READERS.map((name) => [
  name,
  userToken({ sub: `demo:${name}`, name }, { secret: USER_SECRET }),
]);
demo.pages.set('/examples/mock-tokens.json', JSON.stringify(Object.fromEntries(tokens)));

stopOnSignal({
  async stop() {
    demo.close();
    await server?.stop();
  },
});
console.log(`Generala is at ${demo.url}/ (Ctrl+C stops it).`);
if (server) {
  console.log(`The installable app is at ${server.url}/app/`);
  console.log(`Its server is at ${server.url}, and these pages use it:`);
  for (const page of PAGES_WITH_SERVER) console.log(`  ${demo.url}/${page}`);
}
