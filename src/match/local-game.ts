import { createActor, type Actor } from 'xstate';
import type { ComputerEvent, ComputerSeat } from '../game/computer.js';
import { gameMachine, type GameEvent } from '../game/machine.js';
import { turnOf, type GameRecord } from '../game/record.js';
import { apply, type Play } from '../game/referee.js';
import { upheld } from '../game/ruling.js';
import { rename, setLevel, type Rename, type SetLevel } from '../game/seat-changes.js';
import { stateOf, type GameState } from '../game/state.js';
import { throwDice, type RollDie } from '../game/throw-dice.js';
import { isWhole, messageOf } from '../rules/check.js';
import { intentOf, trialOf, type GameMatch, type GameWish } from './game-match.js';
import type { Keeper, Note } from './library/keeper.js';
import { hasTriedSeed, markSeedTried } from './library/seeds.js';
import { LocalMatch } from './local-match.js';
import type { Intent, Strategies } from './strategies.js';

/** What a game takes from its surroundings. It is asked anew each time, so it can change in mid-game. */
export interface Surroundings {
  rollDie(): RollDie | null | undefined;
  /** Milliseconds that a computer waits before each step. */
  pause(): number;
  strategies: Strategies;
}

/** The window that made the last change plays the computer. Another steps in after this much silence. */
const PATIENCE_MS = 3000;

const isSeatChange = (wish: GameWish): wish is Rename | SetLevel =>
  wish.type === 'rename' || wish.type === 'setLevel';

/** A game played on this device: a running statechart, its dice and its computers. */
export class LocalGame extends LocalMatch<GameRecord, GameState, GameWish> implements GameMatch {
  stall: { cause: unknown } | undefined;
  isHurried = false;

  readonly #surroundings: Surroundings;
  readonly #actor: Actor<typeof gameMachine>;
  #isFollowing = false;
  /** `rollDie` is running, and may call back into a game that is half way through a roll. */
  #isThrowing = false;
  #thinkingAhead?: AbortController;

  readonly #computer: ComputerSeat = {
    isAwake: () => this.isAwake,
    pause: () => (this.#isFollowing ? PATIENCE_MS : this.isHurried ? 0 : this.#surroundings.pause()),
    takeStep: async (signal) => {
      const intent = await this.#surroundings.strategies.nextStep(this.record, signal);
      signal.throwIfAborted();
      if (!this.catchUp()) this.#make(intent, { isComputers: true });
    },
    stall: (cause) => {
      // A page may hand over a new `rollDie` whenever it hears of an error, and each is tried. It is told once.
      if (!this.stall) this.report(messageOf(cause));
      this.stall = { cause };
    },
  };

  constructor(record: GameRecord, surroundings: Surroundings, keeper?: Keeper<GameRecord>) {
    super(keeper);
    this.#surroundings = surroundings;
    this.#actor = createActor(gameMachine, { input: { record, computer: this.#computer } });
    this.#actor.on('*', (news) => this.tell(news));
    this.#actor.start();
  }

  get record(): GameRecord {
    return this.#actor.getSnapshot().context.record;
  }

  get state(): GameState {
    return stateOf(this.record, this.#phase);
  }

  get held(): readonly boolean[] {
    return turnOf(this.record).held;
  }

  get #phase(): GameState['phase'] {
    return this.#actor.getSnapshot().value as GameState['phase'];
  }

  can(wish: GameWish): boolean {
    if (isSeatChange(wish)) return this.#withSeatChange(wish) !== undefined;
    if (wish.type === 'skip') return this.#phase === 'opponent';
    if (wish.type === 'undo' || wish.type === 'assist')
      return this.#actor.getSnapshot().can({ type: wish.type });
    if (this.#phase === 'opponent') return wish.type === 'roll' && this.stall !== undefined;
    if (wish.type === 'hold' && !isWhole(wish.die, 0, 4)) return false;
    // Only a trial, so that a refused roll uses up no scripted die.
    const play = trialOf(this.record, intentOf(this.record, wish));
    return this.#actor.getSnapshot().can(this.#eventOf(play));
  }

  play(wish: GameWish): boolean {
    if (this.#isThrowing) return false;
    return this.act(() => {
      // A move that was chosen on a game that has since moved on was meant for other dice.
      const wasMove = this.can(wish) && wish.type !== 'skip' && !isSeatChange(wish);
      if (this.catchUp() && wasMove) {
        this.sayOvertaken();
        return false;
      }
      return this.can(wish) && this.#grant(wish);
    });
  }

  /** Lets a stalled computer try again, with no second report if it fails. */
  retry(): void {
    this.#tellComputer('retry');
  }

  override wake(): void {
    super.wake();
    this.#tellComputer('wake');
    this.#thinkAhead();
  }

  override sleep(): void {
    super.sleep();
    this.#tellComputer('sleep');
    this.#thinkAhead();
  }

  protected show(record: GameRecord, isOthers: boolean): void {
    this.#isFollowing = isOthers;
    this.isHurried &&= !isOthers && record.turns === this.record.turns;
    this.#send({ type: 'open', record });
  }

  protected override keep(note?: Note): void {
    super.keep(note);
    if (this.keeper && this.record.turns.length) markSeedTried(this.keeper.store, this.record.seed);
  }

  #withSeatChange(wish: Rename | SetLevel): GameRecord | undefined {
    return (wish.type === 'rename' ? rename(this.record, wish) : setLevel(this.record, wish)).record;
  }

  #grant(wish: GameWish): boolean {
    if (isSeatChange(wish)) {
      const record = this.#withSeatChange(wish)!;
      if (!this.hasRoomFor(record)) return false;
      if (record !== this.record) this.#change({ type: 'open', record });
    } else if (wish.type === 'skip') {
      this.isHurried = true;
      this.#tellComputer('hurry');
    } else if (wish.type === 'undo' || wish.type === 'assist') {
      this.#change({ type: wish.type });
    } else if (this.stall) {
      this.stall = undefined;
      this.retry();
    } else {
      try {
        return this.#make(intentOf(this.record, wish));
      } catch (error) {
        this.report(messageOf(error));
        return false;
      }
    }
    return true;
  }

  #eventOf(play: Play): GameEvent {
    return { ...play, seat: turnOf(this.record).seat, time: new Date().toISOString() };
  }

  /** The one way in for a person's play and a computer's. Throws if the dice fail or the referee objects. */
  #make(intent: Intent, note?: Note): boolean {
    const { turns, seed, assisted } = this.record;
    // The seed may have been tried in another window since this game was laid out.
    if (!turns.length && !assisted && this.keeper && hasTriedSeed(this.keeper.store, seed)) {
      this.#change({ type: 'assist' });
    }
    const { record } = this;
    const { seat, held } = turnOf(record);
    if (intent.type === 'hold' && intent.held.every((flag, die) => flag === held[die])) return true;
    const play = intent.type === 'roll' ? { ...intent, dice: this.#throwDice() } : intent;
    // `rollDie` may have put another game on the table.
    if (record !== this.record || !this.hasRoomFor(upheld(apply(record, seat, play)))) return false;
    this.#change(this.#eventOf(play), note);
    return true;
  }

  #throwDice() {
    this.#isThrowing = true;
    try {
      return throwDice(this.record, this.#surroundings.rollDie());
    } finally {
      this.#isThrowing = false;
    }
  }

  #change(event: GameEvent, note?: Note): void {
    this.#isFollowing = false;
    this.#send(event);
    this.keep(note);
  }

  #send(event: GameEvent): void {
    if (event.type !== 'assist') this.stall = undefined;
    this.#actor.send(event);
    this.isHurried &&= this.#phase === 'opponent';
    this.#thinkAhead();
  }

  #tellComputer(type: ComputerEvent['type']): void {
    this.#actor.getSnapshot().children.computer?.send({ type });
  }

  #thinkAhead(): void {
    this.#thinkingAhead?.abort();
    if (!this.isAwake || !['roll2', 'roll3', 'score'].includes(this.#phase)) return;
    const { signal } = (this.#thinkingAhead = new AbortController());
    // What fails now fails again in the computer's turn, where it is reported.
    this.#surroundings.strategies.thinkAhead(this.record, signal).catch(() => {});
  }
}
