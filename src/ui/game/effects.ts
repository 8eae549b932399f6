import type { ReactiveElement } from 'lit';
import type { News, NewsDetails } from '../../core/game/news.js';
import { isHere, PERSON } from '../../core/game/table.js';
import type { GameMatch } from '../../core/match/game-match.js';
import type { Sound } from '../../features/sound/synthesizer.js';
import { readSoundChoice, writeSoundChoice } from '../../storage/preferences.js';
import type { Store } from '../../storage/store.js';
import type { Fetcher } from '../base/chunk-loader.js';
import { pieces } from '../base/chunk.js';
import { animate } from '../base/motion.js';
import { TimedValue } from '../base/timed-value.js';
import { cheerOf, isPersonsWin, type Cheer } from './cheers.js';
import { PACES, type Pace } from './pace.js';

const CUP_THROW: Keyframe[] = [
  { transform: 'none' },
  { transform: 'translateY(-10%) rotate(-14deg)', offset: 0.12 },
  { transform: 'translate(8%, -8%) rotate(68deg)', offset: 0.4, easing: 'ease-in-out' },
  { transform: 'none' },
];

const CHEER_MS = { plain: 1400, grand: 2800 };

type Host = ReactiveElement & { sound: boolean };

interface Played {
  readonly match: GameMatch;
  readonly storage: { store: Store };
}

/** The motion, the sound and the moments that go with each piece of news. */
export class Effects {
  readonly #host: Host;
  readonly #table: Played;
  readonly #moment: TimedValue<Cheer>;

  constructor(host: Host, table: Played, fetcher: Fetcher) {
    this.#host = host;
    this.#table = table;
    this.#moment = new TimedValue(host);
    fetcher.add(() => this.isSoundOn && 'sound');
  }

  get isSoundOn(): boolean {
    return readSoundChoice(this.#table.storage.store) ?? this.#host.sound;
  }

  /** For as long as what it celebrates is on the card. */
  get moment(): Cheer | undefined {
    const moment = this.#moment.value;
    return moment && this.#table.match.state.cards[moment.seat]?.[moment.box] ? moment : undefined;
  }

  switchSound(): void {
    writeSoundChoice(this.#table.storage.store, !this.isSoundOn);
    this.#play('pen');
    this.#host.requestUpdate();
  }

  /** Calls someone back to the table. */
  chime(): void {
    this.#play('chime');
  }

  stage({ type, detail }: News<unknown>, pace: Pace): void {
    if (!this.#host.isConnected) return;
    if (type === 'roll') this.#stageRoll(detail, pace);
    if (type === 'score') this.#stageScore(detail);
    if (type !== 'end') return;
    const { state, record } = this.#table.match;
    if (detail.instant || isPersonsWin({ ...state, seats: [...record.seats] })) this.#play('fanfare');
  }

  /** The cup tips, and the dice that were not held tumble out. */
  #stageRoll({ seat, held }: NewsDetails['roll'], pace: Pace): void {
    const { flight } = PACES[pace];
    const isPersons = this.#isPerson(seat);
    if (isPersons) this.#moment.clear();
    if (this.#table.match.isHurried) return;
    if (isPersons || flight) this.#play('roll', isPersons);
    if (!flight) return;
    const root = this.#host.renderRoot;
    animate(root.querySelector('.cup'), CUP_THROW, flight);
    root.querySelectorAll('generala-die').forEach((die, index) => {
      if (!held[index]) die.tumble(flight);
    });
  }

  #stageScore(written: NewsDetails['score']): void {
    const isPersons = this.#isPerson(written.seat);
    const moment = cheerOf(written, isPersons);
    if (moment) this.#moment.show(moment, CHEER_MS[moment.isGrand ? 'grand' : 'plain']);
    if (this.#table.match.isHurried) return;
    this.#play(moment?.isGrand ? 'fanfare' : (moment ?? written.servida) ? 'chime' : 'pen', isPersons);
  }

  #isPerson(seat: number): boolean {
    return isHere(this.#table.match.record.seats[seat] ?? PERSON);
  }

  /** Only what a person does is felt in their hand. */
  #play(sound: Sound, isFelt = true): void {
    if (this.isSoundOn) pieces.sound?.playSound(sound, isFelt);
  }
}
