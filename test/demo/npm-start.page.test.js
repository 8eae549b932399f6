import assert from 'node:assert/strict';
import { test } from 'node:test';
import { freePort } from '../../scripts/lib/programs.mjs';
import { inProject } from '../../scripts/lib/project.mjs';
import { startProcess } from '../../scripts/lib/room-server.mjs';
import { playRanked, showsInRanking } from '../support/page/ranked.js';
import { useRooms } from '../support/page/rooms.js';

const { database, visit } = useRooms();

test('npm start serves pages that use its server, on another port if the usual one is taken', async (t) => {
  const demos = [];
  t.after(() => Promise.all(demos.map((demo) => demo.stop('SIGKILL'))));
  const port = await freePort();
  for (const PORT of ['0', `${port}`])
    demos.push(await startProcess(inProject('scripts/start.mjs'), { PORT, DATABASE_URL: database.url }));
  assert.equal(demos[1].url, `http://127.0.0.1:${port}/`);

  const ana = await visit(`${demos[1].url}examples/rooms.html`);
  assert.doesNotMatch(await ana.page.$eval('generala-game', ({ server }) => server), /:8787$/);
  await ana.call('openRoom', 'Ana');
  await ana.shows('member', /Ana/);

  const reader = await visit(`${demos[1].url}examples/newspaper.html`);
  await reader.page.click('#account button');
  await playRanked(reader);
  await showsInRanking(reader, /1 Ana \(vos\)/);
  await reader.page.click('#account button');
  await showsInRanking(reader, /1 Ana \d/);
  await reader.reaches(({ phase, daily }) => phase === 'roll1' && daily.ranked);
  assert.deepEqual(await Promise.all(demos.map((demo) => demo.stop())), [0, 0]);
});
