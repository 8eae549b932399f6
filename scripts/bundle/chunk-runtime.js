/* eslint-disable no-unused-vars -- The code that follows it in the lazy entry uses these. */
const exports = {};
const modules = new Map([['./generala.js', exports]]);
const factories = new Map();
let retries = 0;

function requireChunk(file) {
  if (!modules.has(file)) {
    modules.set(file, {});
    factories.get(file)(modules.get(file), requireChunk);
  }
  return modules.get(file);
}

/** `imports` has an `import()` for a chunk, and one for each chunk that it needs. They are fetched together. */
async function importChunks(imports) {
  const fetchChunk = async ([file, importIt]) => {
    if (factories.has(file)) return;
    // Chromium remembers a failed address for as long as the page lives, but not the same one with a query.
    const retry = () => import(/* webpackIgnore: true */ /* @vite-ignore */ file + '?try=' + ++retries);
    factories.set(file, (await importIt().catch(retry)).default);
  };
  await Promise.all(Object.entries(imports).map(fetchChunk));
  return requireChunk(Object.keys(imports)[0]);
}
