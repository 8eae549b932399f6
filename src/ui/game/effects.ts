import type { ReactiveElement } from 'lit';
import type { News, NewsDetails } from '../../core/game/news.js';
import { turnOf, type GameRecord } from '../../core/game/record.js';
import { isHere, PERSON } from '../../core/game/table.js';
import type { GameMatch } from '../../core/match/game-match.js';
import { TimedValue } from '../base/timed-value.js';
import type { Cue } from '../feature.js';
import type { Cheer } from '../props.js';
import { callOf, cheerOf, isPersonsWin } from './cheers.js';
import { PACES } from './pace.js';
import type { Pacing } from './pacing.js';
import { isNextRoll, rollKey, type Flight } from './throw/flight.js';
import { restTimes } from './throw/timing.js';

/** How many times as long as a plain cheer each kind is shown. */
const CHEER_LENGTHS: Record<Cheer['kind'], number> = { plain: 1, rolled: 1.4, grand: 2 };

/** The share of its pause for which a computer leaves landed dice to be looked at. */
const LOOK = 0.9;

const RECHECK_MS = 50;

interface EffectsDeps {
  readonly host: ReactiveElement;
  readonly match: GameMatch;
  readonly pacing: Pacing;
  readonly flight: Flight;
  cue(cue: Cue, isOwn?: boolean, delay?: number): void;
}

/** The throw, the cues for sound, and the cheers that go with each piece of news. */
export class Effects {
  readonly #game: EffectsDeps;
  readonly #cheer: TimedValue<{ cheer: Cheer; applies: () => boolean }>;
  #animationEndsAt = 0;

  constructor(game: EffectsDeps) {
    this.#game = game;
    this.#cheer = new TimedValue(game.host);
  }

  /** For as long as what it celebrates is on the table or the card. */
  get cheer(): Cheer | undefined {
    const shown = this.#cheer.value;
    return shown?.applies() ? shown.cheer : undefined;
  }

  /** Milliseconds until a throw has been seen and a cheer has ended. */
  get animationMs(): number {
    const { pacing, flight } = this.#game;
    if (pacing.pace === 'instant') return 0;
    // Their own timers may be late, and decide.
    const least = flight.isRolling || this.cheer ? RECHECK_MS : 0;
    return Math.max(least, this.#animationEndsAt - performance.now());
  }

  /** `drawn` is the game that is on the screen. */
  show({ type, detail }: News<unknown>, drawn: GameRecord | undefined): void {
    const { host, match, flight } = this.#game;
    if (!host.isConnected) return;
    if (type === 'roll') this.#showRoll(detail);
    if (type === 'change' && drawn) this.#showRollElsewhere(drawn);
    if (type === 'hold' && !match.isHurried) this.#game.cue('hold', this.#isPerson(detail.seat));
    if (type === 'score') this.#showScore(detail);
    if (type === 'end' && !flight.isRolling) this.#showEnd();
  }

  #showRoll({ seat, roll, held }: NewsDetails['roll']): void {
    const { match, pacing, flight } = this.#game;
    const [isOwn, duration, now] = [this.#isPerson(seat), pacing.flightMs, turnOf(match.record)];
    if (isOwn || duration) this.#cheer.clear();
    // One message from a room may tell of a roll and of what followed it.
    if (match.isHurried || now.seat !== seat || now.roll !== roll || match.record.turns.at(-1)!.box) return;
    if (isOwn || pacing.pace !== 'instant') {
      // With nothing to watch, the sounds still take their time.
      const sounding = duration || PACES.fast.flight;
      this.#game.cue('rattle', isOwn);
      for (const time of restTimes(held.filter((isHeld) => !isHeld).length))
        this.#game.cue('land', isOwn, time * sounding);
    }
    this.#lastFor(duration + LOOK * PACES[pacing.pace].pause);
    if (!duration) return this.#showLanding(isOwn);
    flight.start(duration, () => (match.state.result ? this.#showEnd() : this.#showLanding(isOwn)));
  }

  /** Another window's roll comes only as a change. That window makes the sounds. */
  #showRollElsewhere(drawn: GameRecord): void {
    const { match, pacing, flight } = this.#game;
    if (pacing.flightMs && !match.isHurried && !flight.isRolling && isNextRoll(drawn, match.record))
      flight.start(pacing.flightMs);
  }

  #showLanding(isOwn: boolean): void {
    const { match, pacing, flight } = this.#game;
    const call = callOf(match.state);
    // A name takes longer to read than dice.
    if (call) this.#lastFor(PACES[pacing.pace].cheer);
    if (!call?.isFiveAlike) return;
    const key = rollKey(match.record);
    this.#startCheer({ ...call, kind: 'rolled' }, () => rollKey(this.#game.match.record) === key);
    flight.hop();
    this.#game.cue('fanfare', isOwn);
  }

  #showScore(written: NewsDetails['score']): void {
    const isOwn = this.#isPerson(written.seat);
    const cheer = cheerOf(written, isOwn);
    this.#lastFor(0);
    if (cheer)
      this.#startCheer(cheer, () => Boolean(this.#game.match.state.cards[written.seat]?.[written.box]));
    if (this.#game.match.isHurried) return;
    this.#game.cue('pen', isOwn);
    if (cheer ?? written.servida) this.#game.cue('chime', isOwn, 250);
  }

  #showEnd(): void {
    const { state, record } = this.#game.match;
    const isGrand = state.result?.instant === true || isPersonsWin({ ...state, seats: [...record.seats] });
    this.#game.cue(isGrand ? 'fanfare' : 'ending', true, 300);
  }

  #startCheer(cheer: Cheer, applies: () => boolean): void {
    const length = CHEER_LENGTHS[cheer.kind] * PACES[this.#game.pacing.pace].cheer;
    this.#cheer.show({ cheer, applies }, length);
    this.#lastFor(length);
  }

  #lastFor(milliseconds: number): void {
    this.#animationEndsAt = performance.now() + milliseconds;
  }

  #isPerson(seat: number): boolean {
    return isHere(this.#game.match.record.seats[seat] ?? PERSON);
  }
}
