import type { KnownCause } from '../../src/core/protocol/causes.js';

/** Each cause of a refusal, as answers and the metrics name it, with its status. */
export const STATUS_BY_CAUSE = {
  malformed: 400,
  wrong_token: 401,
  expired_token: 401,
  signed_out: 401,
  not_seated: 401,
  other_seat: 403,
  no_guests: 403,
  try_used: 403,
  origin: 403,
  not_member: 403,
  not_founder: 403,
  no_push: 403,
  no_room: 404,
  no_day: 404,
  no_league: 404,
  no_route: 404,
  wrong_code: 404,
  used_code: 404,
  expired_code: 404,
  other_version: 409,
  no_seat: 409,
  league_full: 409,
  too_many_leagues: 409,
  too_many_rooms: 409,
  too_many_devices: 409,
  too_large: 413,
  illegal_move: 422,
  day_over: 422,
  request_limit: 429,
  room_limit: 429,
  guest_limit: 429,
  league_limit: 429,
  link_limit: 429,
  stream_limit: 429,
} as const satisfies Record<KnownCause, number> & Record<string, number>;

export type RefusalCause = keyof typeof STATUS_BY_CAUSE;

/** Why a request is not granted. It is thrown before anything has changed. */
export class Refusal extends Error {
  override readonly cause: RefusalCause;
  /** Seconds until it is worth asking again, where that is known. */
  readonly retryAfter: number | undefined;

  constructor(cause: RefusalCause, message: string, retryAfter?: number) {
    super(message);
    this.cause = cause;
    this.retryAfter = retryAfter;
  }
}

export function refuseUnless(ok: unknown, cause: RefusalCause, message: string): asserts ok {
  if (!ok) throw new Refusal(cause, message);
}
