import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const inProject = (...parts) => join(ROOT, ...parts);

/** Where the tests keep the programs that they fetch. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'generala-widget');

/** Runs a command in the project's folder, and stops the script if it fails. */
export function run(command, ...options) {
  // On Windows npm and npx are batch files, which only a shell starts.
  const shell = process.platform === 'win32' && command.startsWith('np');
  const { status, error } = spawnSync(command, options, { cwd: ROOT, stdio: 'inherit', shell });
  if (error) console.error(`Cannot run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

const changedAt = (path) => (existsSync(inProject(path)) ? statSync(inProject(path)).mtimeMs : 0);

const filesIn = (folder) =>
  readdirSync(inProject(folder), { recursive: true }).map((file) => join(folder, file));

function install(folder) {
  const installedAt = changedAt(join(folder, 'node_modules/.package-lock.json'));
  if (installedAt >= changedAt(join(folder, 'package-lock.json'))) return;
  console.log('Installing the packages.');
  run('npm', 'ci', '--prefix', folder, '--include=dev', '--no-audit', '--no-fund');
}

const isOlder = (built, inputs) => changedAt(built) < Math.max(...inputs.map(changedAt));

/** Installs and builds whatever of the widget is missing or out of date. It needs nothing but Node. */
export function prepareProject() {
  install('.');
  const inputs = [
    ...['src', 'app', 'static', 'scripts/app', 'scripts/bundle'].flatMap(filesIn),
    'rollup.config.mjs',
    'tsconfig.json',
  ];
  if (isOlder('dist/custom-elements.json', inputs)) run(process.execPath, 'scripts/build.mjs');
}

export const SERVER_MAIN = 'server/dist/server/src/main.js';

/** The server sends a file's `.gz` to a browser that takes it. */
function copyAppToServer() {
  const copy = inProject('server/dist/app');
  rmSync(copy, { recursive: true, force: true });
  cpSync(inProject('dist/app'), copy, { recursive: true });
  for (const file of readdirSync(copy).filter((name) => /\.(js|css)$/.test(name)))
    writeFileSync(join(copy, `${file}.gz`), gzipSync(readFileSync(join(copy, file)), { level: 9 }));
}

/** The same for the server, and for the widget too, whose app it serves. */
export function prepareServer() {
  prepareProject();
  if (isOlder('server/dist/app/sw.js', ['dist/app/sw.js'])) copyAppToServer();
  install('server');
  const inputs = [...['src', 'server/src'].flatMap(filesIn), 'tsconfig.json', 'server/tsconfig.json'];
  if (isOlder(SERVER_MAIN, inputs))
    run(process.execPath, 'server/node_modules/typescript/bin/tsc', '--project', 'server');
}

/** npm passes a signal on to its shell, which may die of it and leave the script running. This passes it further. */
export function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const watching = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watching);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}
