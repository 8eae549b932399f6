import type { ReactiveController } from 'lit';
import { finishedTurns, type GameRecord } from '../../../core/game/record.js';
import type { SeenSeat } from '../../../core/game/table.js';
import { replay } from '../../../core/rules/turns.js';
import { TimedValue } from '../../../ui/base/timed-value.js';
import type { GamePlugin, GameWidget } from '../../../ui/feature.js';
import type { Additions, TurnProps } from '../../../ui/props.js';
import { writtenText } from '../../../ui/texts/sentences.js';
import type { RoomMatch } from '../room-match.js';
import type { RoomNavigator } from '../room-navigator.js';

/** The finished turns, of the last round at most, that the player has not seen. */
function missedTurns({ record, client }: RoomMatch): number[] {
  const { seenTurns = 0 } = client.credentials.value;
  const { turns } = replay(record);
  const seats: readonly SeenSeat[] = record.seats;
  const end = finishedTurns(record);
  // They may have played on another device since.
  const own = turns.findLastIndex(
    ({ seat, written }) => seat === client.you && written && !seats[seat].standInBoxes?.includes(written.box),
  );
  return [...turns.keys()].slice(Math.max(seenTurns, own + 1, end - seats.length), end);
}

/** Shows whoever comes back to a slow game what the others rolled and wrote meanwhile, a turn at a time. */
export class RecapPlugin implements GamePlugin, ReactiveController {
  readonly #game: GameWidget;
  readonly #navigator: RoomNavigator;
  readonly #shown: TimedValue<number>;
  #queued: number[] = [];
  /** The game as it was when it came on the screen. */
  #arrival?: { match: RoomMatch; record: GameRecord };

  constructor(game: GameWidget, navigator: RoomNavigator) {
    this.#game = game;
    this.#navigator = navigator;
    this.#shown = new TimedValue(game.host);
    game.host.addController(this);
  }

  hostUpdate(): void {
    const match = this.#matchOnScreen;
    if (match !== this.#arrival?.match) {
      this.#stop();
      this.#arrival = match && { match, record: match.record };
    }
    if (!match) return;
    const { record, state, client } = match;
    const missed = missedTurns(match);
    // A turn that was under way on arrival may be long over, as the server is about to tell.
    const seenTurns = record === this.#arrival!.record ? finishedTurns(record) : record.turns.length;
    client.credentials.amend({ seenTurns });
    const needsDice = state.result !== null || (state.seat === client.you && state.roll > 0);
    if (needsDice || !this.#game.pacing.lookMs) return this.#stop();
    this.#queued.push(...missed);
    const [turn, ...rest] = this.#queued;
    if (this.#shown.value !== undefined || turn === undefined) return;
    this.#queued = rest;
    this.#shown.show(turn, this.#game.pacing.lookMs);
    void this.#game.host.updateComplete.then(() => this.#game.flight.tumble());
  }

  additions({ words, record }: TurnProps): Additions | undefined {
    const turn = this.#shown.value === undefined ? undefined : replay(record).turns.at(this.#shown.value);
    if (!turn?.written) return undefined;
    return {
      pastDice: turn.throws.at(-1)!.dice,
      status: [words.say('meanwhile'), writtenText(words, record.seats, turn.seat, turn.written)],
      mainAction: { label: 'skip', run: () => this.#stop() },
    };
  }

  get #matchOnScreen(): RoomMatch | undefined {
    const { match } = this.#navigator;
    return match?.client.hasSlowSeat && !document.hidden && this.#game.host.isConnected ? match : undefined;
  }

  #stop(): void {
    this.#queued = [];
    this.#shown.clear();
  }
}
