import type { ReactiveControllerHost } from 'lit';
import type { GameRecord } from '../../core/game/record.js';
import { isChoosing } from '../../core/game/state.js';
import type { GameMatch } from '../../core/match/game-match.js';
import type { Box } from '../../core/rules/card.js';
import { scoreOf } from '../../core/rules/scoring.js';
import { callOf } from './cheers.js';

/** Asks once about two presses that are seldom meant: a zero while rolls are left, and rolling a Generala away. */
export class SlipGuard {
  readonly #host: ReactiveControllerHost;
  /** The question lapses when the record changes. */
  #asked?: { about: Box | 'roll'; record: GameRecord };

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  confirming({ record }: GameMatch): Box | 'roll' | undefined {
    return this.#asked?.record === record ? this.#asked.about : undefined;
  }

  pick(match: GameMatch, box: Box): void {
    if (!match.can({ type: 'score', box })) return;
    const { dice, roll, cards, seat, rules } = match.state;
    const { points } = scoreOf(box, dice, roll, cards[seat], rules);
    if (points || roll === 3 || this.#isConfirmed(match, box)) match.play({ type: 'score', box });
  }

  admitsRoll(match: GameMatch): boolean {
    const { state } = match;
    const call = isChoosing(state) && match.can({ type: 'roll' }) ? callOf(state) : undefined;
    return !(call?.isFiveAlike && call.box) || this.#isConfirmed(match, 'roll');
  }

  forget(): void {
    this.#asked = undefined;
  }

  /** Asks, unless it has done so already. */
  #isConfirmed(match: GameMatch, about: Box | 'roll'): boolean {
    if (this.confirming(match) === about) return true;
    this.#asked = { about, record: match.record };
    this.#host.requestUpdate();
    return false;
  }
}
