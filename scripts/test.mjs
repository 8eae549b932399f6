import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ENGINES, requireBrowser } from './lib/browsers.mjs';
import { requireProgram } from './lib/programs.mjs';
import { inProject, prepareProject, prepareServer, ROOT } from './lib/project.mjs';

const inBrowser = (engine) => ({
  engine,
  command: [process.execPath, 'node_modules/@web/test-runner/dist/bin.js'],
  // WebKitGTK has no headless mode.
  wrapper:
    engine === 'webkit' ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1280x1024x24'] : [],
});

const testsIn = (folder) =>
  readdirSync(inProject(folder)).flatMap((file) => (file.endsWith('.test.js') ? join(folder, file) : []));

const inNode = (folders, needs = { engine: 'chromium' }) => ({
  ...needs,
  command: [
    process.execPath,
    '--test',
    '--test-concurrency=1',
    ...['spec', './scripts/lib/tally.mjs'].flatMap((name) => [
      `--test-reporter=${name}`,
      '--test-reporter-destination=stdout',
    ]),
    ...folders.flatMap(testsIn),
  ],
  wrapper: [],
});

const SUITES = {
  ...Object.fromEntries(ENGINES.map((engine) => [engine, inBrowser(engine)])),
  // The old builds use the system libraries that the current Firefox brings.
  'old-firefox': inNode(['test/old-firefox'], { engine: 'firefox' }),
  pages: inNode(['test/pages']),
  package: inNode(['test/package']),
  interface: inNode(['test/interface'], {}),
  server: inNode(['test/server'], { database: 'sqlite' }),
  rooms: inNode(['test/rooms'], { engine: 'chromium', database: 'sqlite' }),
  postgres: inNode(['test/server', 'test/rooms', 'test/postgres'], {
    engine: 'chromium',
    database: 'postgres',
    program: 'postgres',
  }),
  nginx: inNode(['test/nginx'], { engine: 'chromium', database: 'sqlite', program: 'nginx' }),
};

const USUAL = ['interface', 'chromium', 'pages', 'server', 'rooms'];

const asked = process.argv.slice(2);
const names = asked.includes('all') ? Object.keys(SUITES) : asked.length ? asked : USUAL;
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: all, ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

prepareProject();
for (const { engine, database, program } of names.map((name) => SUITES[name])) {
  if (engine) requireBrowser(engine);
  if (database) prepareServer();
  if (program) requireProgram(program);
}

const folder = mkdtempSync(join(tmpdir(), 'generala-'));
const total = { passed: 0, failed: 0 };
for (const name of names) {
  console.log(`\n== ${name} ==`);
  const { engine, database, command, wrapper } = SUITES[name];
  const [program, ...options] = [...wrapper, ...command];
  const tally = join(folder, name);
  writeFileSync(tally, JSON.stringify({ passed: 0, failed: 0 }));
  const env = { ...process.env, ENGINE: engine, TEST_DATABASE: database, TALLY_FILE: tally };
  const { status } = spawnSync(program, options, { cwd: ROOT, stdio: 'inherit', env });
  const { passed, failed } = JSON.parse(readFileSync(tally, 'utf8'));
  total.passed += passed;
  // A suite that breaks before its tests run has failed too.
  total.failed += failed || Number(status !== 0 || !passed);
}
rmSync(folder, { recursive: true });
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = Number(total.failed > 0);
