import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const inProject = (...parts) => join(ROOT, ...parts);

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

/** Installs and builds whatever is missing or out of date. It needs nothing but Node. */
export function prepareProject() {
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
    console.log('Installing the packages.');
    run('npm', 'ci', '--include=dev', '--no-audit', '--no-fund');
  }
  const inputs = [
    ...filesIn('src'),
    ...filesIn('static'),
    ...filesIn('scripts/bundle'),
    'rollup.config.mjs',
    'tsconfig.json',
  ];
  if (changedAt('dist/custom-elements.json') < Math.max(...inputs.map(changedAt))) {
    run(process.execPath, 'scripts/build.mjs');
  }
}
