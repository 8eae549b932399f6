import type { ReactiveElement } from 'lit';
import type { Sound } from '../../browser/sound.js';
import type { News } from '../../game/news.js';
import type { GameMatch } from '../../match/game-match.js';
import { readSoundChoice, writeSoundChoice } from '../../match/library/choices.js';
import type { Store } from '../../match/library/store.js';
import type { Fetcher } from '../fetcher.js';
import { pieces } from '../pieces.js';
import { animate } from '../shared/motion.js';
import { PACES, type Pace } from './pace.js';

const CUP_THROW: Keyframe[] = [
  { transform: 'none' },
  { transform: 'translateY(-10%) rotate(-14deg)', offset: 0.12 },
  { transform: 'translate(8%, -8%) rotate(68deg)', offset: 0.4, easing: 'ease-in-out' },
  { transform: 'none' },
];

type Host = ReactiveElement & { pace: Pace; sound: boolean };

interface Played {
  readonly match: GameMatch;
  readonly library: { store: Store };
}

/** The motion and the sound that go with each piece of news. */
export class Effects {
  readonly #host: Host;
  readonly #table: Played;

  constructor(host: Host, table: Played, fetcher: Fetcher) {
    this.#host = host;
    this.#table = table;
    fetcher.add(() => this.isSoundOn && 'sound');
  }

  get isSoundOn(): boolean {
    return readSoundChoice(this.#table.library.store) ?? this.#host.sound;
  }

  switchSound(): void {
    writeSoundChoice(this.#table.library.store, !this.isSoundOn);
    this.#play('pen');
    this.#host.requestUpdate();
  }

  stage({ type, detail }: News<unknown>): void {
    const { match } = this.#table;
    const { pace, isConnected } = this.#host;
    const isWatched = isConnected && !match.isHurried;
    if (type === 'roll' && isWatched) {
      this.#throwDice(detail.held, PACES[pace].flight);
      const isRushed = pace === 'instant' && match.record.seats[detail.seat]?.level;
      if (!isRushed) this.#play('roll');
    }
    if (type === 'score' && isWatched) this.#play(detail.servida ? 'servida' : 'pen');
    if (type === 'end' && detail.instant) this.#play('fanfare');
  }

  #play(sound: Sound): void {
    if (this.isSoundOn) pieces.sound?.playSound(sound);
  }

  /** The cup tips, and the dice that were not held tumble out. */
  #throwDice(held: readonly boolean[], flight: number): void {
    const root = this.#host.renderRoot;
    if (!flight) return;
    animate(root.querySelector('.cup'), CUP_THROW, flight);
    root.querySelectorAll('generala-die').forEach((die, index) => {
      if (!held[index]) die.tumble(flight);
    });
  }
}
