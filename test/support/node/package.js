import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inProject, ROOT } from '../../../scripts/lib/project.mjs';

/** Runs a command that must succeed, and returns what it printed. */
export function outputOf(cwd, command, ...options) {
  // npm hands its settings down to scripts, and they describe this checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_TEST)/.test(name),
    ),
  );
  const { status, stdout, stderr } = spawnSync(command, options, { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${options.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

/** Copies what a commit made now would hold. Packing it builds it afresh, and leaves this `dist` alone. */
export function copyOfProject(folder) {
  const files = outputOf(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard', '-z');
  const deleted = outputOf(ROOT, 'git', 'ls-files', '--deleted', '-z').split('\0');
  for (const file of files.split('\0').filter((name) => !deleted.includes(name))) {
    cpSync(inProject(file), join(folder, file));
  }
  return folder;
}

/** Someone else's project, with the files of `app` and these packages installed. */
export function installApp(folder, ...packages) {
  mkdirSync(folder, { recursive: true });
  cpSync(inProject('test/fixtures/app'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  outputOf(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages);
}
