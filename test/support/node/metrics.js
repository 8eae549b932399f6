import { until } from './until.js';

/** The text of `/metrics`, from a server that was started with `METRICS_PORT`. */
export async function scrape({ output }) {
  const [url] = await until(() => /http:\S+\/metrics/.exec(output.join('\n')));
  return (await fetch(url)).text();
}

/** The same, as a value for each series. */
export async function metricsOf(server) {
  const lines = (await scrape(server)).split('\n').filter((line) => /^\w/.test(line));
  return Object.fromEntries(
    lines.map((line) => line.split(' ')).map(([series, value]) => [series, Number(value)]),
  );
}
