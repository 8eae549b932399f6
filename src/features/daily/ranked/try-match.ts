import type { RemoteGame } from '../../../client/pending-move.js';
import { RemoteMatch } from '../../../client/remote-match.js';
import type { Day } from '../../../core/days/day.js';
import type { GameRecord } from '../../../core/game/record.js';
import { stateOf, type GameState } from '../../../core/game/state.js';
import type { Notice } from '../../../core/match/match.js';
import { GRACE_MS } from '../../../core/protocol/daily.js';
import type { Rules } from '../../../core/rules/rules.js';
import { replay } from '../../../core/rules/turns.js';
import type { TimedDay } from './overview.js';
import { TryClient, type TryDeps } from './try-client.js';
import { blankTry, WHY_NO_OTHER } from './waiting.js';

export interface TryMatchDeps extends TryDeps {
  /** Hears of the game whenever the server has sent it. */
  onRecord(dealt: TimedDay, record: GameRecord): void;
  redraw: () => void;
}

/** A ranked try. Its source wakes it and puts it to sleep, since it is needed while practice is on show too. */
export class TryMatch extends RemoteMatch<RemoteGame> {
  readonly client: TryClient;
  readonly whyNoOther = WHY_NO_OTHER;

  readonly #deps: TryMatchDeps;

  /** `rules` are those of the blank card that is shown until the server has answered. */
  constructor(deps: TryMatchDeps, day: Day | undefined, rules: Rules) {
    super(blankTry(rules), deps.redraw);
    this.#deps = deps;
    this.client = new TryClient(deps, day, this.listener);
  }

  get state(): GameState {
    const state = stateOf(this.record);
    return state.result || this.playingSeat !== null ? state : { ...state, phase: 'waiting' };
  }

  get notice(): Notice | undefined {
    return this.#deps.player.isKept ? undefined : 'notKept';
  }

  get isFinished(): boolean {
    return replay(this.record).result !== null;
  }

  /** When an unfinished try can no longer be played, on this device's clock. */
  get deadline(): number | undefined {
    const { dealt } = this.client;
    if (!dealt || this.isFinished) return undefined;
    return dealt.endsAt + (this.record.turns.length ? GRACE_MS : 0);
  }

  /** By the server's last word, and not by this device's clock. */
  get isTooLate(): boolean {
    const { dealt } = this.client;
    return dealt !== undefined && !this.isFinished && (dealt.secret !== null || dealt.endsIn <= -GRACE_MS);
  }

  override wake(): void {}

  override sleep(): void {}

  protected get playingSeat(): number | null {
    return this.client.game && !this.isTooLate ? 0 : null;
  }

  protected takeIn(game: RemoteGame, before: RemoteGame | undefined): void {
    this.show(game.record);
    if (!this.tellPlays(game, before))
      this.report('the server changed the ranked game: moves that had been made are gone or different');
    if (game.record.turns.length) this.#deps.onRecord(this.client.dealt!, game.record);
  }
}
