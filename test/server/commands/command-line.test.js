import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { test } from 'node:test';
import { inProject } from '../../../scripts/lib/project.mjs';
import { runServerCommand } from '../../../scripts/lib/room-server.mjs';
import { readSettings } from '../../../server/dist/server/src/settings.js';
import { scratchFolder } from '../../support/node/files.js';
import { outputOf } from '../../support/node/package.js';
import { rankedClientOf } from '../../support/node/ranked.js';
import { DATABASE, useServers } from '../../support/node/server.js';

const { database, start } = useServers();
const folder = scratchFolder();

const run = (words, settings) =>
  runServerCommand(words, { PORT: '0', ...settings }, { cwd: folder, timeout: 30_000 });

test('the first line says where it listens, which database it opened, and whether that was new', async () => {
  const isSqlite = DATABASE === 'sqlite';
  const DATABASE_URL = isSqlite
    ? `file:${relative('.', database.path)}`
    : `${database.url.replace('@', ':hunter2@')}?password=hunter3`;
  for (const age of ['new', 'existing']) {
    const { url, greeting } = await start({ DATABASE_URL });
    const place = isSqlite ? database.path : database.url;
    assert.equal(
      greeting,
      `Rooms are at ${url} with the ${age} database ${place} (Ctrl+C stops the server).`,
    );
  }
});

test('--help lists the commands and every setting that is read, even if one is wrong', async () => {
  const read = new Set();
  readSettings(new Proxy({}, { get: (_, name) => void read.add(name) }));
  assert.ok(read.has('DATABASE_URL'));
  const { code, stdout } = await run(['restore', '--help'], { PORT: 'eighty' });
  assert.equal(code, 0);
  for (const name of [
    ...read,
    'backup <file>',
    'restore <file>',
    'hide <player>',
    'unhide <player>',
    'forget <player>',
  ])
    assert.match(stdout, RegExp(`^  ${name} `, 'm'));
});

test('npm run server passes its arguments on', { skip: process.platform === 'win32' }, () => {
  const { version } = JSON.parse(readFileSync(inProject('server/package.json'), 'utf8'));
  assert.equal(outputOf(inProject(), 'npm', 'run', '--silent', 'server', '--', '--version'), `${version}\n`);
});

test('a wrong word is named, and nothing is started', async () => {
  const mistakes = [
    [['bakup', 'copy.db'], /^There is no command "bakup"/],
    [['--port=80'], /^Unknown option '--port'/],
    [['backup'], /^Usage: generala-server backup <file>/],
    [['backup', ''], /^Usage: generala-server backup <file>/],
    [['restore', 'one', 'two'], /^Usage: generala-server restore <file>/],
  ];
  for (const [words, cause] of mistakes) {
    const { code, stdout, stderr } = await run(words);
    assert.match(stderr, cause);
    assert.match(stderr, /--help/);
    assert.deepEqual([code, stdout, readdirSync(folder)], [2, '', []]);
  }
});

test(
  'on PostgreSQL, backup and restore say what to use, and that works',
  { skip: DATABASE !== 'postgres' },
  async () => {
    async function adviceOf(command) {
      const { code, stderr } = await run([command, 'copy.db'], { DATABASE_URL: database.url });
      assert.equal(code, 1);
      return /On PostgreSQL use (pg_.+)/.exec(stderr)[1];
    }
    const server = await start();
    const { room, tokens } = await server.game();
    const ranked = rankedClientOf(server);
    const [{ token }, { day }] = [await ranked.newGuest(), await ranked.day()];
    const game = await ranked.playTry(token, { day, moves: 3 });
    outputOf(folder, 'sh', '-c', `${await adviceOf('backup')} --file=rooms.dump ${database.url}`);
    await server.move(room, tokens[0], { type: 'roll' });
    await ranked.erase(token);
    await server.stop();
    outputOf(folder, 'sh', '-c', `${await adviceOf('restore')} --dbname=${database.url} rooms.dump`);
    const restored = await start();
    assert.deepEqual((await restored.read(room.id)).record, room.record);
    assert.deepEqual(await rankedClientOf(restored).tryOf(token, day), game);
  },
);
