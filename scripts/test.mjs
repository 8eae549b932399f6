import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { requireBrowser } from './lib/browsers.mjs';
import { requireProgram } from './lib/programs.mjs';
import { prepareProject, prepareServer, ROOT } from './lib/project.mjs';
import { chooseTests, filesInTestFolder, isSlow, SUITES } from './lib/suites.mjs';

/** More than there are cores, since a test that drives a browser or a server spends half its time waiting. */
const JOBS_AT_ONCE = Number(process.env.TEST_JOBS) || Math.min(8, availableParallelism() + 1);

/** A job that takes this long is stuck. */
const JOB_TIMEOUT_MS = 15 * 60_000;

/** WebKitGTK has no headless mode. With no graphics card, its compositor would be a third of the work. */
const VIRTUAL_SCREEN = [
  ...['env', 'WEBKIT_DISABLE_COMPOSITING_MODE=1'],
  ...['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1280x1024x24'],
];

const inBrowser = (engine, files) => [
  ...(engine === 'webkit' ? VIRTUAL_SCREEN : []),
  process.execPath,
  'node_modules/@web/test-runner/dist/bin.js',
  ...files,
];

const inNode = (file) => [
  process.execPath,
  ...['spec', './scripts/lib/tally.mjs'].flatMap((name) => [
    `--test-reporter=${name}`,
    '--test-reporter-destination=stdout',
  ]),
  file,
];

/** A job is one process: all of an engine's files, or one file in Node. */
function jobsOf([suite, files]) {
  const { engine, database, isInBrowser } = SUITES[suite];
  const env = { ENGINE: engine, TEST_DATABASE: database };
  if (isInBrowser) return [{ title: suite, command: inBrowser(engine, files), env }];
  return files
    .toSorted((one, other) => isSlow(other) - isSlow(one))
    .map((file) => ({ title: `${suite}: ${file}`, command: inNode(file), env }));
}

/** Runs a job, with its output and its counts in files that start with `path`. */
async function runJob({ command: [program, ...options], env }, path) {
  const [logFile, tallyFile] = [`${path}.log`, `${path}.json`];
  writeFileSync(tallyFile, JSON.stringify({ passed: 0, failed: 0 }));
  const log = openSync(logFile, 'w');
  const child = spawn(program, options, {
    cwd: ROOT,
    stdio: ['ignore', log, log],
    env: { ...process.env, ...env, TALLY_FILE: tallyFile },
    timeout: JOB_TIMEOUT_MS,
  });
  const [status] = await once(child, 'exit');
  closeSync(log);
  const { passed, failed } = JSON.parse(readFileSync(tallyFile, 'utf8'));
  // A job that breaks before its tests run, or after them, has failed too.
  return { passed, failed: failed || Number(status !== 0 || !passed), output: readFileSync(logFile, 'utf8') };
}

let chosen;
try {
  chosen = chooseTests(process.argv.slice(2), filesInTestFolder());
} catch ({ message }) {
  console.error(message);
  process.exit(2);
}

prepareProject();
for (const { engine, database, program } of Object.keys(chosen).map((name) => SUITES[name])) {
  if (engine) requireBrowser(engine);
  if (database) prepareServer();
  if (program) requireProgram(program);
}

const jobs = Object.entries(chosen).flatMap(jobsOf);
const waiting = jobs.entries();
const folder = mkdtempSync(join(tmpdir(), 'generala-'));
const total = { passed: 0, failed: 0 };
const failedJobs = [];

async function runWaitingJobs() {
  for (const [index, job] of waiting) {
    const start = performance.now();
    const { passed, failed, output } = await runJob(job, join(folder, `${index}`));
    const seconds = Math.round((performance.now() - start) / 1000);
    if (failed || jobs.length === 1 || process.env.TEST_VERBOSE) console.log(output);
    console.log(`${failed ? '✖' : '✔'} ${job.title} (${passed} of ${passed + failed}, ${seconds} s)`);
    total.passed += passed;
    total.failed += failed;
    if (failed) failedJobs.push(job.title);
  }
}

await Promise.all(Array.from({ length: JOBS_AT_ONCE }, runWaitingJobs));
rmSync(folder, { recursive: true });
if (failedJobs.length) console.log(`\nFailed:\n  ${failedJobs.join('\n  ')}`);
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = Number(total.failed > 0);
