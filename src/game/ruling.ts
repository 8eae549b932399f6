/** A referee's answer: the next record, or why there is none. */
export type Ruling<Saved> = { record: Saved; refusal?: undefined } | { record?: undefined; refusal: string };

export const GAME_IS_OVER = 'the game was already over';

/** The record of a ruling. Throws its refusal. */
export function upheld<Saved>(ruling: Ruling<Saved>): Saved {
  if (ruling.refusal !== undefined) throw new Error(ruling.refusal);
  return ruling.record;
}
