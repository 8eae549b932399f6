import { newRecord, type GameRecord } from '../../../core/game/record.js';
import { stateOf } from '../../../core/game/state.js';
import { PERSON } from '../../../core/game/table.js';
import type { GameMatch } from '../../../core/match/game-match.js';
import { NONE_HELD } from '../../../core/rules/dice.js';
import type { Rules } from '../../../core/rules/rules.js';
import type { DailySource } from '../source.js';

// What stands in for the ranked game until its chunk has loaded.

export const WHY_NO_OTHER = `the ranked game is on show; call press('practice') first`;

export const blankTry = (rules: Rules): GameRecord => newRecord({ rules, seats: [PERSON], seed: null });

export const UNKNOWN_SOURCE: DailySource = {
  isRanked: true,
  schedule: undefined,
  progress: undefined,
  dayOfTry: () => undefined,
  detailsOf: () => ({}),
  showTry() {},
};

export const waitingMatch = (record: GameRecord): GameMatch => ({
  record,
  state: { ...stateOf(record), phase: 'waiting' },
  held: NONE_HELD,
  whyNoOther: WHY_NO_OTHER,
  notice: undefined,
  stall: undefined,
  isHurried: false,
  can: () => false,
  play: () => false,
  subscribe: () => () => {},
  wake() {},
  sleep() {},
  announce() {},
});
