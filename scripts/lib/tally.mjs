import { writeFileSync } from 'node:fs';

/** Hands a suite's results, true or false for each test, to the script that adds up all suites. */
function writeTally(results) {
  const passed = results.filter(Boolean).length;
  if (process.env.TALLY_FILE) {
    writeFileSync(process.env.TALLY_FILE, JSON.stringify({ passed, failed: results.length - passed }));
  }
}

const resultsIn = ({ tests, suites }) => [
  ...tests.filter(({ skipped }) => !skipped).map(({ passed }) => passed),
  ...suites.flatMap(resultsIn),
];

/** A reporter for @web/test-runner. */
export const tallyReporter = () => ({
  stop: ({ sessions }) =>
    writeTally(sessions.flatMap(({ testResults }) => (testResults ? resultsIn(testResults) : false))),
});

/** A reporter for `node --test`. */
export default async function* tallyNodeTests(events) {
  const results = [];
  for await (const { type, data } of events) {
    const isResult = type === 'test:pass' || type === 'test:fail';
    if (isResult && data.details.type !== 'suite' && !data.skip) results.push(type === 'test:pass');
  }
  writeTally(results);
  yield '';
}
