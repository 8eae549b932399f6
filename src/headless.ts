import { waitFor } from 'xstate';
import { Game } from './game/game.js';
import { isStalled } from './game/machine.js';
import { readRecord } from './game/read-record.js';
import { newRecord, type GameRecord } from './game/record.js';
import { copy, type GameState, type News } from './game/state.js';
import { PERSON, readTable, type Seat } from './game/table.js';
import type { RollDie } from './game/throw-dice.js';
import type { Box, Card } from './rules/card.js';
import { check, checkWhole } from './rules/check.js';
import { areFaces, type Face } from './rules/dice.js';
import { checkCard } from './rules/position.js';
import { resolveRules, type RuleOptions, type Rules } from './rules/rules.js';
import { Brain } from './strategy/brain.js';
import { strategyShelf } from './strategy/levels.js';
import { oddsOf, type Odds } from './strategy/odds.js';
import { reviewOf, type Review } from './strategy/review.js';

export interface GameOptions {
  rules?: RuleOptions;
  /** One person by default. */
  seats?: readonly Partial<Seat>[];
  seed?: string | null;
  /** Called once per thrown die, left to right. It outranks `seed`. */
  rollDie?: RollDie;
  /** Hears what `<generala-game>` would send as events. */
  onNews?: (news: News) => void;
}

/** A game with no page. Its methods are those of `<generala-game>`, and computers play without pauses. */
export interface HeadlessGame {
  readonly state: GameState;
  roll(): boolean;
  hold(index: number, held?: boolean): boolean;
  score(box: Box): boolean;
  undo(): boolean;
  save(): GameRecord;
  load(record: unknown): void;
  /** Resolves when a person is next or the game is over, and rejects if `rollDie` stops a computer. */
  settled(): Promise<GameState>;
}

export function createGame(options: GameOptions = {}): HeadlessGame {
  const { rules = {}, seats = [PERSON], seed, rollDie, onNews = () => {} } = options;
  const surroundings = { rollDie: () => rollDie, pause: () => 0, strategy: strategyShelf() };
  const game = new Game(newRecord(readTable({ rules, seats, seed })), surroundings, onNews);
  return {
    get state() {
      return game.state;
    },
    roll: () => game.roll(),
    hold: (index, held) => game.hold(index, held),
    score: (box) => game.score(box),
    undo: () => game.undo(),
    save: () => copy(game.record),
    load: (record) => void game.send({ type: 'open', record: readRecord(record) }),
    async settled() {
      const snapshot = await waitFor(game.actor, (now) => !now.matches('opponent') || isStalled(now));
      if (isStalled(snapshot)) throw snapshot.context.failure;
      return game.state;
    },
  };
}

/** Splits each seat's total into par, luck and decisions. `record` is what `save` gave, or its JSON text. */
export async function reviewGame(record: unknown, signal?: AbortSignal): Promise<Review> {
  const history = readRecord(record);
  return reviewOf(Brain.for(history.rules), history, signal);
}

/** The chance to end the turn with each open combination, holding `keep` after `rolled` rolls (0 to 2). */
export function combinationOdds(
  options: Rules,
  card: Card = {},
  keep: readonly Face[] = [],
  rolled = 0,
): Odds {
  const rules = resolveRules(options);
  checkCard(card, rules);
  checkWhole('rolled', rolled, 0, 2);
  check(areFaces(keep) && keep.length <= (rolled && 5), 'keep', keep, 'up to five faces that were rolled');
  return oddsOf(Brain.for(rules), card, keep, rolled);
}
