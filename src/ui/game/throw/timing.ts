/** The share of a throw between one die coming to rest and the next. */
const REST_GAP = 0.07;

/** When each of `count` dice comes to rest, as a share of the throw. The last one ends it. */
export const restTimes = (count: number): number[] =>
  Array.from({ length: count }, (_, die) => 1 - (count - 1 - die) * REST_GAP);

/** No die is at rest before this share of a throw. */
export const FIRST_REST = restTimes(5)[0];
