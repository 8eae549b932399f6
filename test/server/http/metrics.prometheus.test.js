import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { requireProgram } from '../../../scripts/lib/programs.mjs';
import { inProject } from '../../../scripts/lib/project.mjs';
import { scratchFolder } from '../../support/node/files.js';
import { scrape } from '../../support/node/metrics.js';
import { useServers } from '../../support/node/server.js';

const { start } = useServers();
const folder = scratchFolder();

const MANUAL = readFileSync(inProject('docs/metrics.md'), 'utf8');

function assertPasses(words, input) {
  const { status, stdout, stderr } = spawnSync(requireProgram('promtool'), ['check', ...words], { input });
  assert.equal(status, 0, `${stdout}${stderr}`);
}

async function metricsAfterPlay() {
  const server = await start({ METRICS_PORT: '0' });
  await server.game();
  await server.ask('GET', '/nothing');
  return scrape(server);
}

test('promtool finds nothing wrong with the metrics', async () => {
  assertPasses(['metrics'], await metricsAfterPlay());
});

test("the manual's alerts are valid, and it names the metrics that there are", async () => {
  const file = join(folder, 'alerts.yml');
  writeFileSync(file, /^```yaml\n(.*?)^```/ms.exec(MANUAL)[1]);
  assertPasses(['rules', file]);
  const namesIn = (text, pattern) => [...new Set(text.match(pattern))].sort();
  assert.deepEqual(
    namesIn(MANUAL, /generala_\w+/g),
    namesIn(await metricsAfterPlay(), /(?<=# TYPE )generala_\w+/g),
  );
});
