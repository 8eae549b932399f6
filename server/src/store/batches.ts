interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Keeps a batch's statement short, and its work from holding up the rest. */
const LARGEST_BATCH = 100;

/**
 * Gathers the calls of one turn of the event loop, and hands them to `work` together, which gives a result for each.
 * An idle server waits for nothing, and a busy one shares the cost of a query or a commit among many requests.
 */
export function inBatches<Item, Result>(
  work: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const waiting: Waiting<Item, Result>[] = [];

  function flush(): void {
    const batch = waiting.splice(0, LARGEST_BATCH);
    if (waiting.length) setImmediate(flush);
    work(batch.map(({ item }) => item)).then(
      (results) => batch.forEach((each, index) => each.resolve(results[index])),
      (error) => batch.forEach((each) => each.reject(error)),
    );
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ item, resolve, reject }) === 1) setImmediate(flush);
    });
}

/** Finds rows one at a time by their keys, with one query for each batch. */
export const findingInBatches = <Row>(
  findAll: (keys: string[]) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): ((key: string) => Promise<Row | undefined>) =>
  inBatches(async (keys: string[]) => {
    const found = new Map((await findAll([...new Set(keys)])).map((row) => [keyOf(row), row]));
    return keys.map((key) => found.get(key));
  });
