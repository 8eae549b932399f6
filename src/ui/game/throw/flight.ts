import type { ReactiveController, ReactiveElement } from 'lit';
import { turnOf, type GameRecord } from '../../../core/game/record.js';
import { stateOf, type GameState } from '../../../core/game/state.js';
import { isHere } from '../../../core/game/table.js';
import type { GameMatch } from '../../../core/match/game-match.js';
import { withLastTurn } from '../../../core/rules/turns.js';
import type { Chunk } from '../../base/chunk.js';
import { TimedValue } from '../../base/timed-value.js';
import { moveDie, rollInPlace } from '../../die/die-motion.js';
import type { PartRegistry } from '../../widget/part-registry.js';
import { diceOf } from '../dice.js';
import { restTimes } from './timing.js';

export type CupThrow = typeof import('./cup-throw.js');

interface FlightDeps {
  readonly host: ReactiveElement;
  readonly match: GameMatch;
  readonly parts: PartRegistry;
  readonly pacing: { flightMs: number };
  readonly hasOwnLayout: boolean;
}

/** Names the roll that lies on the table. A hold does not change it, and any other play does. */
export function rollKey({ id, turns }: GameRecord): string {
  const last = turns.at(-1);
  return [id, turns.length, last?.throws.length, last?.box].join();
}

function beforeLastRoll(record: GameRecord): GameRecord {
  const index = record.turns.length - 1;
  const throws = record.turns[index].throws.slice(0, -1);
  return throws.length
    ? withLastTurn(record, index, { throws, box: null })
    : { ...record, turns: record.turns.slice(0, index) };
}

/** Whether `after` is `before` and one more roll. Each window has its own id for a blank game. */
export function isNextRoll(before: GameRecord, after: GameRecord): boolean {
  if (after.turns.at(-1)?.box !== null) return false;
  return (
    rollKey(beforeLastRoll(after)) === rollKey(before.turns.length ? before : { ...before, id: after.id })
  );
}

/**
 * Dice in the air. The match has the roll at once, and the screen shows the game as it was until they land. If the
 * game moves on meanwhile, as a script can make it, they land at once.
 */
export class Flight implements ReactiveController {
  readonly #game: FlightDeps;
  readonly #cupThrow: Chunk<CupThrow>;
  readonly #roll: TimedValue<string>;
  #animations: Animation[] = [];
  #hasAskedForChunk = false;

  constructor(game: FlightDeps, cupThrow: Chunk<CupThrow>) {
    this.#game = game;
    this.#cupThrow = cupThrow;
    this.#roll = new TimedValue(game.host);
    game.host.addController(this);
  }

  get isRolling(): boolean {
    return this.#roll.value === rollKey(this.#game.match.record);
  }

  /** The game as the screen may show it. */
  get shownRecord(): GameRecord {
    const { record } = this.#game.match;
    return this.isRolling ? beforeLastRoll(record) : record;
  }

  /** The same as a state, with the seats and the holds as this browser sees them. */
  get shownState(): GameState {
    const { record, state, held } = this.#game.match;
    const seats = [...record.seats];
    if (!this.isRolling) return { ...state, seats, held: [...held] };
    const before = stateOf(beforeLastRoll(record));
    const isOthers = state.phase === 'opponent' || !isHere(seats[before.seat]);
    return { ...state, ...before, seats, ...(isOthers && { phase: 'opponent' }) };
  }

  /** Throws the dice of the last roll. */
  start(duration: number, onLanding?: () => void): void {
    const { match, parts } = this.#game;
    const { held } = turnOf(beforeLastRoll(match.record));
    const thrown = [...diceOf(parts)].filter(([, index]) => !held[index]).map(([die]) => die);
    this.#stopAnimations();
    this.#animations = this.#move(thrown, duration);
    const startClock = () => this.#roll.show(rollKey(match.record), duration, onLanding);
    startClock();
    // On a slow phone the motion starts late, and would lose its end. In a hidden tab it never starts.
    this.#animations.at(0)?.ready.then(
      () => this.isRolling && startClock(),
      () => {},
    );
    this.#loadChunk();
  }

  tumble(): void {
    const { parts, pacing } = this.#game;
    for (const die of diceOf(parts).keys()) moveDie(die, rollInPlace(), { duration: pacing.flightMs / 2 });
  }

  /** For five alike. */
  hop(): void {
    if (this.#game.pacing.flightMs) this.#cupThrow.module?.hop([...diceOf(this.#game.parts).keys()]);
  }

  hostUpdate(): void {
    if (this.isRolling) return;
    this.#roll.clear();
    this.#stopAnimations();
  }

  hostUpdated(): void {
    if (!this.#hasAskedForChunk && this.#game.pacing.flightMs) this.#loadChunk();
  }

  /** The table's own dice come from its cup, if that is on show. Any others roll on the spot. */
  #move(thrown: Element[], duration: number): Animation[] {
    const table = this.#game.host.shadowRoot!;
    const cup = table.querySelector('.cup');
    const { module } = this.#cupThrow;
    const row: Element[] =
      module && cup?.getBoundingClientRect().width ? [...table.querySelectorAll('generala-die')] : [];
    const poured = thrown.filter((die) => row.includes(die));
    const others = thrown.filter((die) => !row.includes(die));
    const times = restTimes(others.length);
    return [
      ...(poured.length ? module!.throwFromCup(cup!, row, poured, duration) : []),
      ...others.flatMap((die, order) => moveDie(die, rollInPlace(), { duration: times[order] * duration })),
    ];
  }

  /** Without it the dice roll on the spot, so a failure is worth no notice. Each throw tries again. */
  #loadChunk(): void {
    if (this.#game.hasOwnLayout) return;
    this.#hasAskedForChunk = true;
    this.#cupThrow.load().catch(() => {});
  }

  #stopAnimations(): void {
    for (const animation of this.#animations.splice(0)) animation.cancel();
  }
}
