import type { Transport } from '../../../client/connection.js';
import { askDay, askRanking, askTry, lastRankingOf, sendMove } from '../../../client/daily-api.js';
import { GameClient, type ClientListener } from '../../../client/game-client.js';
import type { RemoteGame } from '../../../client/pending-move.js';
import type { Player } from '../../../client/player.js';
import { isRefused, Refused, WrongAddress } from '../../../client/request.js';
import type { Day } from '../../../core/days/day.js';
import type { Ranking } from '../../../core/protocol/daily.js';
import type { RoomMove } from '../../../core/protocol/room.js';
import { boxesOf } from '../../../core/rules/card.js';
import { replay } from '../../../core/rules/turns.js';
import { timed, type Overview, type TimedDay } from './overview.js';
import { blankTry } from './waiting.js';

export interface TryDeps {
  player: Player;
  overview: Overview;
  page: Pick<Transport, 'isHidden' | 'watchPage'>;
  /** Someone is looking at the try, so a server that does not answer is asked again. */
  isOnShow(): boolean;
}

const isFinished = ({ record }: RemoteGame): boolean => replay(record).result !== null;

/** One player's try at one day. */
export class TryClient extends GameClient<RemoteGame> {
  /** The day, once the server has told of it. */
  dealt: TimedDay | undefined;
  /** The last box was written here, or may have been. */
  hasSentLastBox = false;
  /** Why the server last refused a move, until it takes one. */
  refusal: Refused | undefined;

  readonly #deps: TryDeps;
  readonly #wanted: Day | undefined;
  /** Another element may read the ranking first, while the profile still has the streak from before this try. */
  #hasReadResult = false;

  /** With no `day` it is the one whose try is under way, or else today. */
  constructor(deps: TryDeps, day: Day | undefined, listener: ClientListener<RemoteGame>) {
    super(listener);
    this.#deps = deps;
    this.#wanted = day;
  }

  /** There once the try is finished. */
  get ranking(): Ranking | undefined {
    return this.#hasReadResult ? lastRankingOf(this.#deps.player, this.dealt!.day) : undefined;
  }

  protected transport(): Transport {
    const { page } = this.#deps;
    return {
      ...page,
      poll: () => this.#poll(),
      isFinal: (cause) =>
        cause instanceof WrongAddress ||
        (cause instanceof Refused && !isRefused(cause, 429)) ||
        page.isHidden() ||
        !this.#deps.isOnShow(),
    };
  }

  protected async send(move: RoomMove): Promise<RemoteGame> {
    const { version, record } = this.game!;
    this.hasSentLastBox = move.type === 'score' && record.turns.length === boxesOf(record.rules).length;
    try {
      const game = await sendMove(this.#deps.player, this.dealt!.day, version, move);
      this.refusal = undefined;
      if (isFinished(game)) this.tell({ type: 'check' });
      return game;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.hasSentLastBox = false;
      if (!isRefused(error, 409)) this.refusal = error;
      // The queue has the game read again after these two, as their moves may be sent again.
      if (!isRefused(error, 409, 429)) this.tell({ type: 'check' });
      throw error;
    }
  }

  async #poll(): Promise<number> {
    const { player } = this.#deps;
    const game = await this.refresh(() => this.#read());
    if (isFinished(game)) await askRanking(player, this.dealt!.day);
    this.#hasReadResult = isFinished(game);
    return game.version;
  }

  async #read(): Promise<RemoteGame> {
    const { player, overview } = this.#deps;
    const { today, profile } = await overview.refresh();
    const underWay = profile && !(today.day in profile.days) ? profile.unfinished : null;
    const day = this.dealt?.day ?? this.#wanted ?? underWay ?? today.day;
    this.dealt = day === today.day ? today : timed(await askDay(player, day));
    if (!today.admitsGuests && !player.isUser)
      throw new Refused(403, 'only signed-in visitors play the ranked game', 'no_guests');
    const game = await askTry(player, day);
    return game?.version ? game : this.#blank(this.dealt);
  }

  /** It stays the same, so that no change is told. */
  #blank({ rules }: TimedDay): RemoteGame {
    return this.game?.version === 0 ? this.game : { version: 0, record: blankTry(rules) };
  }
}
