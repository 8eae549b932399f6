export const percentile = (values, rank) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length * rank) / 100)];

export const median = (values) => percentile(values, 50);

/** The mean and its 95% confidence interval. */
export function meanWithInterval(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return `${mean.toFixed(1)} ± ${(1.96 * Math.sqrt(variance / values.length)).toFixed(1)}`;
}

/** The median of each field over several runs, taken one after another. */
export async function medians(runs, measureOnce) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measureOnce());
  return Object.fromEntries(
    Object.keys(results[0]).map((key) => [key, median(results.map((it) => it[key]))]),
  );
}

export const rounded = (number, digits = 0) => Number(number.toFixed(digits));
