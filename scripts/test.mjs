import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ENGINES, requireBrowser } from './lib/browsers.mjs';
import { inProject, prepareProject, ROOT } from './lib/project.mjs';

const inBrowser = (engine) => ({
  engine,
  command: [process.execPath, 'node_modules/@web/test-runner/dist/bin.js'],
  // WebKitGTK has no headless mode.
  wrapper:
    engine === 'webkit' ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1280x1024x24'] : [],
});

const inNode = (folder, engine = 'chromium') => ({
  engine,
  command: [
    process.execPath,
    '--test',
    '--test-concurrency=1',
    ...['spec', './scripts/lib/tally.mjs'].flatMap((name) => [
      `--test-reporter=${name}`,
      '--test-reporter-destination=stdout',
    ]),
    ...readdirSync(inProject(folder)).flatMap((file) =>
      file.endsWith('.test.js') ? join(folder, file) : [],
    ),
  ],
  wrapper: [],
});

const SUITES = {
  ...Object.fromEntries(ENGINES.map((engine) => [engine, inBrowser(engine)])),
  // The old builds use the system libraries that the current Firefox brings.
  'old-firefox': inNode('test/old-firefox', 'firefox'),
  pages: inNode('test/pages'),
  package: inNode('test/package'),
};

const asked = process.argv.slice(2);
const names = asked.includes('all') ? Object.keys(SUITES) : asked.length ? asked : ['chromium', 'pages'];
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: all, ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

prepareProject();
for (const name of names) requireBrowser(SUITES[name].engine);

const folder = mkdtempSync(join(tmpdir(), 'generala-'));
const total = { passed: 0, failed: 0 };
for (const name of names) {
  console.log(`\n== ${name} ==`);
  const { engine, command, wrapper } = SUITES[name];
  const [program, ...options] = [...wrapper, ...command];
  const tally = join(folder, name);
  writeFileSync(tally, JSON.stringify({ passed: 0, failed: 0 }));
  const env = { ...process.env, ENGINE: engine, TALLY_FILE: tally };
  const { status } = spawnSync(program, options, { cwd: ROOT, stdio: 'inherit', env });
  const { passed, failed } = JSON.parse(readFileSync(tally, 'utf8'));
  total.passed += passed;
  // A suite that breaks before its tests run has failed too.
  total.failed += failed || Number(status !== 0 || !passed);
}
rmSync(folder, { recursive: true });
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = Number(total.failed > 0);
