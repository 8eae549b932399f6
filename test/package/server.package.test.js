import { verifyRoom } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { findProgram, freePort } from '../../scripts/lib/programs.mjs';
import { inProject } from '../../scripts/lib/project.mjs';
import { startProgram } from '../../scripts/lib/room-server.mjs';
import { scratchFolder } from '../support/node/files.js';
import { copyOfProject, outputOf } from '../support/node/package.js';
import { clientOf } from '../support/node/server.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

const { version, dependencies } = JSON.parse(read(inProject('server/package.json')));
const context = join(scratchFolder(), 'server');
/** It stands in for the image's /home/node. */
const home = scratchFolder();
const installed = join(home, 'lib/node_modules/generala-server');

const image = { env: { PATH: process.env.PATH } };

/** What each instruction of the Dockerfile means with no container. One that is not here fails the test. */
const INSTRUCTIONS = {
  FROM() {},
  USER() {},
  WORKDIR: (path) => (image.cwd = path),
  COPY: (words) => outputOf(image.cwd, 'sh', '-c', `cp ${context}/${words}`),
  RUN: (command) => outputOf(image.cwd, 'sh', '-c', command),
  ENV(setting) {
    const [name, value] = setting.split('=');
    image.env[name] = value.replace(/\$(\w+)/g, (_, other) => image.env[other]);
  },
  VOLUME: (path) => (image.volume = path),
  EXPOSE: (port) => assert.equal(port, image.env.PORT),
  HEALTHCHECK: (words) => (image.healthCheck = words.replace(/^CMD /, '')),
  ENTRYPOINT: (words) => (image.entryPoint = JSON.parse(words)),
};

before(async () => {
  // Nothing is installed in this copy, and an earlier build has left a file there.
  copyOfProject(join(context, '..'));
  mkdirSync(join(context, 'dist'));
  writeFileSync(join(context, 'dist/stale.txt'), '');
  outputOf(context, 'npm', 'pack');

  const lines = read(context, 'Dockerfile').replaceAll('/home/node', home).split('\n');
  for (const line of lines.filter((each) => each && !each.startsWith('#'))) {
    const [, instruction, rest] = /^(\w+) (.+)/.exec(line);
    INSTRUCTIONS[instruction](rest);
  }
  Object.assign(image.env, { HOST: '127.0.0.1', PORT: `${await freePort()}`, COMPUTER_PAUSE: '0' });
});

const inImage = (program, ...words) =>
  spawnSync(program, words, { cwd: image.cwd, env: image.env, encoding: 'utf8' });

function command(...words) {
  const { status, stdout, stderr } = inImage(...image.entryPoint, ...words);
  assert.equal(status, 0, stderr);
  return stdout;
}

test('it holds the program, the app, its README, licence and unit, and declares just the packages that it imports', () => {
  const files = outputOf(context, 'tar', '-tf', `generala-server-${version}.tgz`)
    .trim()
    .split('\n')
    .map((file) => file.replace('package/', ''));
  const isCode = (file) => /^dist\/(server\/src|src\/core)\/.*\.js$/.test(file);
  assert.deepEqual(files.filter((file) => !isCode(file) && !file.startsWith('dist/app/')).sort(), [
    'LICENSE',
    'README.md',
    'generala-server.service',
    'package.json',
  ]);
  assert.equal(read(installed, 'LICENSE'), read(inProject('LICENSE')));

  const code = files.filter(isCode).map((file) => read(installed, file));
  const imports = code.join('\n').matchAll(/^import [^']*'(?!node:|\.)((?:@[^/]+\/)?[^/']+)/gm);
  assert.deepEqual([...new Set([...imports].map(([, name]) => name))].sort(), Object.keys(dependencies));
});

test('its command has --version and --help', () => {
  assert.equal(command('--version'), `${version}\n`);
  assert.match(command('--help'), /^Usage: generala-server/);
});

test('a game with computers is backed up, killed, restored and finished', async (t) => {
  async function start() {
    const server = await startProgram(image.entryPoint, { cwd: image.cwd, env: image.env });
    t.after(() => server.stop('SIGKILL'));
    return { ...server, ...clientOf(server.url) };
  }
  const isHealthy = () => inImage('sh', '-c', image.healthCheck).status === 0;

  const first = await start();
  assert.ok(first.greeting.includes(` new database ${image.volume}/generala.db `), first.greeting);
  assert.ok(isHealthy());
  assert.match(await (await fetch(first.url)).text(), /<link rel="manifest"/);
  const game = await first.game(['Ana'], ['classic', 'expert']);
  const room = await first.playOn(game, ({ record }) => record.turns.length === 4);
  command('backup', 'data/backup.db');
  await first.playOn({ ...game, room }, ({ record }) => record.turns.length === 7);
  await first.stop('SIGKILL');
  assert.ok(!isHealthy());
  command('restore', 'data/backup.db');

  const second = await start();
  assert.match(second.greeting, / existing database /);
  await verifyRoom(await second.playOn({ ...game, room }));
  assert.deepEqual([await second.stop(), first.errors, second.errors], [0, [], []]);
});

test('systemd finds no fault in its unit', () => {
  const unit = join(installed, 'generala-server.service');
  // It only warns of a misspelt key, so it must say nothing at all.
  const { status, stdout, stderr } = spawnSync(findProgram('systemd'), ['verify', unit], {
    encoding: 'utf8',
  });
  assert.deepEqual([status, stdout + stderr], [0, '']);
  const [, startLine] = /^ExecStart=(.+)/m.exec(read(unit));
  assert.equal(inImage(...startLine.split(' '), '--version').stdout, `${version}\n`);
});
