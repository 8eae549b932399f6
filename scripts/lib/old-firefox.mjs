import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installDebianPackages } from './browsers.mjs';
import { startDriver } from './drivers.mjs';
import { CACHE } from './project.mjs';

/** The path of a program from conda-forge, which is installed into the cache if it is missing. */
function requireProgram(name, version) {
  const prefix = join(CACHE, `${name}-${version}`);
  const program = join(prefix, 'bin', name);
  if (existsSync(program)) return program;

  console.log(`Installing ${name} ${version} with micromamba, into ${prefix}`);
  const options = ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', `${name}==${version}`];
  spawnSync('micromamba', options, { stdio: ['ignore', 'ignore', 'inherit'] });
  if (existsSync(program)) return program;
  throw new Error(
    `No ${name} ${version} was found. Install micromamba, and run:\n\n  micromamba ${options.join(' ')}\n`,
  );
}

/** Firefox 115 links to it, and neither conda-forge nor Debian's current Firefox brings it. */
const DBUS_PACKAGE = 'libdbus-glib-1-2';

function requireFirefox(version) {
  const binary = requireProgram('firefox', version);
  const start = () => spawnSync(binary, ['--version'], { encoding: 'utf8' });
  if (start().status !== 0) installDebianPackages([DBUS_PACKAGE]);
  const { status, stderr } = start();
  if (status === 0) return binary;
  throw new Error(
    `Firefox ${version} does not start: ${stderr}\nTry:\n\n  sudo apt-get install ${DBUS_PACKAGE}\n`,
  );
}

/** Starts a headless Firefox of that version. Puppeteer needs a later one, so this speaks plain WebDriver. */
export async function launchOldFirefox(version, preferences = {}) {
  const binary = requireFirefox(version);
  const port = await startDriver(requireProgram('geckodriver', '0.37.1'));

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`Firefox ${version}: ${value.message}`);
    return value;
  }

  const { sessionId } = await send('POST', '', {
    capabilities: {
      alwaysMatch: { 'moz:firefoxOptions': { binary, args: ['-headless'], prefs: preferences } },
    },
  });
  const post = (path, body) => send('POST', `/${sessionId}/${path}`, body);
  return {
    visit: (url) => post('url', { url }),
    evaluate: (inPage, ...args) => post('execute/sync', { script: `return (${inPage})(...arguments)`, args }),
    /** A real click on an element that `evaluate` returned. */
    click: (element) => post(`element/${Object.values(element)[0]}/click`, {}),
    close: () => send('DELETE', `/${sessionId}`),
  };
}
