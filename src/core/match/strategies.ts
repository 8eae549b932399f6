import { turnOf, type GameRecord } from '../game/record.js';
import type { Play } from '../game/referee.js';
import { heldFaces, holdsFor, keyOf } from '../rules/dice.js';
import type { Level, Strategy } from '../rules/level.js';
import { rulesKey, type Rules } from '../rules/rules.js';
import { replay } from '../rules/turns.js';

/** A play before its dice are thrown. */
export type Intent = Exclude<Play, { type: 'roll' }> | { type: 'roll' };

/** Its code may have to be fetched first. */
export type CreateStrategy = (level: Level, rules: Rules) => Strategy | Promise<Strategy>;

/** The computers' strategies. Each level is made once, and what it solved is kept while the rules stay. */
export class Strategies {
  readonly #create: CreateStrategy;
  #made: { rules: string; levels: Partial<Record<Level, Strategy>> } = { rules: '', levels: {} };

  constructor(create: CreateStrategy) {
    this.#create = create;
  }

  /** The next step of the computer in turn. It follows from the record alone, so a reloaded turn carries on. */
  async nextStep(record: GameRecord, signal: AbortSignal): Promise<Intent> {
    const { seat, roll, dice, held } = turnOf(record);
    if (!roll) return { type: 'roll' };
    const strategy = await this.#strategy(record.seats[seat].level!, record.rules);
    const move = await strategy.choose({ cards: replay(record).cards, seat, dice, roll }, signal);
    if (move.type === 'score') return move;
    const isHeldAlready = keyOf(move.keep) === keyOf(heldFaces(dice, held));
    return isHeldAlready ? { type: 'roll' } : { type: 'hold', held: holdsFor(move.keep, dice, held) };
  }

  /** Lets the computers at the table think while a person is busy. */
  async thinkAhead(record: GameRecord, signal: AbortSignal): Promise<void> {
    for (const { level } of record.seats) {
      if (!level) continue;
      const strategy = await this.#strategy(level, record.rules);
      await strategy.prepare(signal);
      await strategy.thinkAhead?.(replay(record).cards, signal);
    }
  }

  async #strategy(level: Level, rules: Rules): Promise<Strategy> {
    const key = rulesKey(rules);
    if (this.#made.rules !== key) this.#made = { rules: key, levels: {} };
    const { levels } = this.#made;
    return (levels[level] ??= await this.#create(level, rules));
  }
}
