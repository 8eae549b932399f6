import type { ReactiveElement } from 'lit';
import type { News, NewsDetails } from '../../core/game/news.js';
import { isHere, PERSON } from '../../core/game/table.js';
import type { GameMatch } from '../../core/match/game-match.js';
import { animate } from '../base/motion.js';
import { TimedValue } from '../base/timed-value.js';
import type { Cue } from '../feature.js';
import type { Cheer } from '../props.js';
import type { PartRegistry } from '../widget/part-registry.js';
import { cheerOf, isPersonsWin } from './cheers.js';
import { diceOf } from './dice.js';
import { PACES, type Pace } from './pace.js';

const CUP_THROW: Keyframe[] = [
  { transform: 'none' },
  { transform: 'translateY(-10%) rotate(-14deg)', offset: 0.12 },
  { transform: 'translate(8%, -8%) rotate(68deg)', offset: 0.4, easing: 'ease-in-out' },
  { transform: 'none' },
];

const CHEER_MS = { plain: 1400, grand: 2800 };

interface EffectsDeps {
  readonly host: ReactiveElement;
  readonly match: GameMatch;
  readonly parts: PartRegistry;
  cue(cue: Cue, isOwn?: boolean): void;
}

/** The motion, the cues for sound, and the cheers that go with each piece of news. */
export class Effects {
  readonly #game: EffectsDeps;
  readonly #cheer: TimedValue<Cheer>;

  constructor(game: EffectsDeps) {
    this.#game = game;
    this.#cheer = new TimedValue(game.host);
  }

  /** For as long as what it celebrates is on the card. */
  get cheer(): Cheer | undefined {
    const cheer = this.#cheer.value;
    return cheer && this.#game.match.state.cards[cheer.seat]?.[cheer.box] ? cheer : undefined;
  }

  show({ type, detail }: News<unknown>, pace: Pace): void {
    if (!this.#game.host.isConnected) return;
    if (type === 'roll') this.#showRoll(detail, pace);
    if (type === 'score') this.#showScore(detail);
    if (type !== 'end') return;
    const { state, record } = this.#game.match;
    if (detail.instant || isPersonsWin({ ...state, seats: [...record.seats] })) this.#game.cue('fanfare');
  }

  /** The cup tips, and the dice that were not held tumble out. */
  #showRoll({ seat, held }: NewsDetails['roll'], pace: Pace): void {
    const { flight } = PACES[pace];
    const { parts, match } = this.#game;
    const isOwn = this.#isPerson(seat);
    if (isOwn) this.#cheer.clear();
    if (match.isHurried) return;
    if (isOwn || flight) this.#game.cue('roll', isOwn);
    if (!flight) return;
    animate(parts.query('.cup'), CUP_THROW, flight);
    for (const [die, index] of diceOf(parts)) if (!held[index]) die.tumble(flight);
  }

  #showScore(written: NewsDetails['score']): void {
    const isOwn = this.#isPerson(written.seat);
    const cheer = cheerOf(written, isOwn);
    if (cheer) this.#cheer.show(cheer, CHEER_MS[cheer.isGrand ? 'grand' : 'plain']);
    if (this.#game.match.isHurried) return;
    this.#game.cue(cheer?.isGrand ? 'fanfare' : (cheer ?? written.servida) ? 'chime' : 'pen', isOwn);
  }

  #isPerson(seat: number): boolean {
    return isHere(this.#game.match.record.seats[seat] ?? PERSON);
  }
}
