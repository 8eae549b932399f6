import { defaultReporter } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { LAUNCHERS } from './scripts/lib/launchers.mjs';
import { freePort } from './scripts/lib/programs.mjs';
import { roomServerPlugin } from './test/support/node/room-server-plugin.js';
import { tallyReporter } from './scripts/lib/tally.mjs';

/** Serves the page that a test describes in its address, with no charset and with the policy it asks for. */
function hostPages(context, next) {
  if (context.path !== '/host-page') return next();
  context.body = Buffer.from(context.query.html);
  context.set('content-type', 'text/html');
  if (context.query.policy) context.set('content-security-policy', context.query.policy);
  return undefined;
}

const restored = new Set();

/** Serves the project under `/flaky/<name>`, where the lazy entry's chunks fail until `restore` there is asked for. */
function flakyChunks(context, next) {
  const [, name, path] = context.path.match(/^\/flaky\/([^/]+)(\/.*)/) ?? [];
  if (!name) return next();
  if (path === '/restore') restored.add(name);
  if (path === '/restore' || !(restored.has(name) || path.endsWith('/generala.js'))) {
    context.status = path === '/restore' ? 204 : 503;
    return undefined;
  }
  context.path = path;
  return next();
}

export default {
  files: 'test/**/*.browser.test.js',
  nodeResolve: true,
  hostname: '127.0.0.1',
  // Engines run side by side, and would all choose the usual port.
  port: await freePort(),
  browsers: [await LAUNCHERS[process.env.ENGINE ?? 'chromium']()],
  // Keys and the pointer go to the one page that has focus.
  concurrency: 1,
  middleware: [hostPages, flakyChunks],
  plugins: [sendKeysPlugin(), sendMousePlugin(), roomServerPlugin()],
  reporters: [defaultReporter(), tallyReporter()],
  // Warnings are what bad settings are meant to cause, and the tests read them.
  filterBrowserLogs: ({ type, args }) => type !== 'warn' && !/^(<generala-|Lit is in dev mode)/.test(args[0]),
  testFramework: { config: { timeout: 120_000 } },
  testsFinishTimeout: 600_000,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
};
