/** A referee's answer: the next record, or why there is none. */
export type RefereeResult<Saved> =
  { record: Saved; refusal?: undefined } | { record?: undefined; refusal: string };

export const GAME_IS_OVER = 'the game was already over';

/** Throws the refusal, if there is one. */
export function recordOrThrow<Saved>(refereed: RefereeResult<Saved>): Saved {
  if (refereed.refusal !== undefined) throw new Error(refereed.refusal);
  return refereed.record;
}
