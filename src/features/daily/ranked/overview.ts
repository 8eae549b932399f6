import { askDay, askProfile } from '../../../client/daily-api.js';
import type { Player } from '../../../client/player.js';
import type { RankedDay } from '../../../core/protocol/daily.js';
import type { Profile } from '../../../core/protocol/players.js';
import type { Rules } from '../../../core/rules/rules.js';

/** A day, with its end on this device's clock, which may be wrong by any amount. */
export type TimedDay = RankedDay<Rules> & { endsAt: number };

export const timed = (day: RankedDay<Rules>): TimedDay => ({ ...day, endsAt: Date.now() + day.endsIn });

/** What the server last said of today, and of one player's days. */
export class Overview {
  today: TimedDay | undefined;
  /** It is `null` for a visitor who is nobody yet. */
  profile: Profile | null | undefined;

  readonly #player: Player;
  #asked = 0;
  #answered = 0;

  constructor(player: Player) {
    this.#player = player;
  }

  /** The day is kept even if the player is refused, as practice needs it. */
  async refresh(): Promise<{ today: TimedDay; profile: Profile | null }> {
    const number = ++this.#asked;
    const today = timed(await askDay(this.#player));
    if (number > this.#answered) this.today = today;
    const profile = (await askProfile(this.#player)) ?? null;
    if (number > this.#answered) [this.profile, this.#answered] = [profile, number];
    return { today, profile };
  }
}
