/** Numbers from 0 to 1 that follow from a seed. */
export function seededFractions(seed) {
  return () => (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

/** The same throws on every run, and never five alike. */
export function seededDice(seed) {
  let [state, last] = [seed + 1, 0];
  return () => {
    state = (state * 48271) % 2147483647;
    last = (last + 1 + (state % 5)) % 6;
    return last + 1;
  };
}

/** Whole numbers below a limit, from Park and Miller's generator. */
export function seededIntegers(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
