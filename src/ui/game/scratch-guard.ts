import type { ReactiveControllerHost } from 'lit';
import type { GameRecord } from '../../core/game/record.js';
import type { GameMatch } from '../../core/match/game-match.js';
import type { Box } from '../../core/rules/card.js';
import { scoreOf } from '../../core/rules/scoring.js';

/** Writes the box that was pressed, but asks once about a zero while rolls are left. */
export class ScratchGuard {
  readonly #host: ReactiveControllerHost;
  /** The question lapses when the record changes. */
  #asked?: { box: Box; record: GameRecord };

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  confirming({ record }: GameMatch): Box | undefined {
    return this.#asked?.record === record ? this.#asked.box : undefined;
  }

  pick(match: GameMatch, box: Box): void {
    if (!match.can({ type: 'score', box })) return;
    const { dice, roll, cards, seat, rules } = match.state;
    const { points } = scoreOf(box, dice, roll, cards[seat], rules);
    if (points || roll === 3 || this.confirming(match) === box) match.play({ type: 'score', box });
    else this.#asked = { box, record: match.record };
    this.#host.requestUpdate();
  }

  forget(): void {
    this.#asked = undefined;
  }
}
