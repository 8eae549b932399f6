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

/** The finished turns, of the last round at most, that began after the player last looked. */
function missedTurns({ record, client, state }: RoomMatch): number[] {
  const isPlaying = state.seat === client.you && state.roll > 0;
  if (state.result || isPlaying) return [];
  const { seenTurns = 0 } = client.credentials.value;
  const end = finishedTurns(record);
  const { turns } = replay(record);
  const seats: readonly SeenSeat[] = record.seats;
  // They may have played on another device since.
  const own = turns.findLastIndex(
    ({ seat, written }) => seat === client.you && written && !seats[seat].standInBoxes?.includes(written.box),
  );
  const first = Math.max(seenTurns, own + 1, end - seats.length);
  return [...turns.keys()].slice(first, end);
}

/** Shows whoever comes back to a slow game what the others rolled and wrote meanwhile, a turn at a time. */
export class RecapPlugin implements GamePlugin, ReactiveController {
  readonly #game: GameWidget;
  readonly #navigator: RoomNavigator;
  readonly #shown: TimedValue<{ record: GameRecord; turn: number }>;

  constructor(game: GameWidget, navigator: RoomNavigator) {
    this.#game = game;
    this.#navigator = navigator;
    this.#shown = new TimedValue(game.host);
    game.host.addController(this);
  }

  hostUpdate(): void {
    const { match } = this.#navigator;
    if (this.#shown.value?.record !== match?.record) this.#shown.clear();
    if (!match?.client.room?.turnDays || match.client.you === null) return;
    if (document.hidden || !this.#game.host.isConnected) return;
    const missed = missedTurns(match);
    match.client.credentials.amend({ seenTurns: match.record.turns.length });
    if (missed.length && this.#game.pacing.lookMs) this.#show(match.record, missed);
  }

  additions({ words }: TurnProps): Additions | undefined {
    if (!this.#shown.value) return undefined;
    const { record, turn } = this.#shown.value;
    const { seat, throws, written } = replay(record).turns[turn];
    return {
      pastDice: throws.at(-1)!.dice,
      status: [words.say('meanwhile'), writtenText(words, record.seats, seat, written!)],
      mainAction: { label: 'skip', run: () => this.#shown.clear() },
    };
  }

  #show(record: GameRecord, [turn, ...rest]: number[]): void {
    const { host, pacing, flight } = this.#game;
    this.#shown.show({ record, turn }, pacing.lookMs, () => rest.length && this.#show(record, rest));
    void host.updateComplete.then(() => flight.tumble());
  }
}
