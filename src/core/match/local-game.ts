import { createActor, type Actor } from 'xstate';
import { isWhole, messageOf } from '../check.js';
import type { ComputerDeps, ComputerEvent } from '../game/computer.js';
import { gameMachine, type GameEvent } from '../game/machine.js';
import { turnOf, type GameRecord } from '../game/record.js';
import { recordOrThrow } from '../game/referee-result.js';
import { apply, type Play } from '../game/referee.js';
import { rename, setLevel, type Rename, type SetLevel } from '../game/seat-changes.js';
import { stateOf, type GameState, type Phase } from '../game/state.js';
import { throwDice, type RollDie } from '../game/throw-dice.js';
import { replay } from '../rules/turns.js';
import { intentOf, trialOf, type GameCommand, type GameMatch } from './game-match.js';
import { LocalMatch } from './local-match.js';
import type { ChangeNote, Saver } from './match.js';
import type { Intent, Strategies } from './strategies.js';

/** What a game needs from whoever runs it. It is asked anew each time, so it can change in mid-game. */
export interface GameDeps {
  rollDie(): RollDie | null | undefined;
  /** Milliseconds that a computer waits before each step. */
  pause(): number;
  /** Milliseconds that the screen still needs for a throw or a cheer, which a computer waits out. */
  animationMs?(): number;
  /** `isThinking` has become true, which is no news for the page. */
  onThinking?(): void;
  strategies: Strategies;
}

/** The window that made the last change plays the computer. Another steps in after this much silence. */
const TAKE_OVER_MS = 3000;

const isSeatChange = (command: GameCommand): command is Rename | SetLevel =>
  command.type === 'rename' || command.type === 'setLevel';

/** A game played on this device: a running statechart, its dice and its computers. */
export class LocalGame extends LocalMatch<GameRecord, GameState, GameCommand> implements GameMatch {
  stall: { cause: unknown } | undefined;
  isHurried = false;
  isThinking = false;

  readonly #deps: GameDeps;
  readonly #actor: Actor<typeof gameMachine>;
  #isFollowing = false;
  /** `rollDie` is running, and may call back into a game that is half way through a roll. */
  #isThrowing = false;
  #thinkingAhead?: AbortController;

  readonly #computer: ComputerDeps = {
    isAwake: () => this.isAwake,
    pause: () => (this.#isFollowing ? TAKE_OVER_MS : this.isHurried ? 0 : this.#deps.pause()),
    animationMs: () => (this.isHurried ? 0 : (this.#deps.animationMs?.() ?? 0)),
    onSlow: () => {
      this.isThinking = true;
      this.#deps.onThinking?.();
    },
    takeStep: async (signal) => {
      const intent = await this.#deps.strategies.nextStep(this.record, signal);
      signal.throwIfAborted();
      if (!this.catchUp()) this.#make(intent, { isComputers: true });
    },
    stall: (cause) => {
      // A page may hand over a new `rollDie` whenever it hears of an error, and each is tried. It is told once.
      if (!this.stall) this.report(messageOf(cause));
      this.stall = { cause };
      this.isThinking = false;
    },
  };

  constructor(record: GameRecord, deps: GameDeps, saver?: Saver<GameRecord>) {
    super(saver);
    this.#deps = deps;
    this.#actor = createActor(gameMachine, { input: { record, computer: this.#computer } });
    this.#actor.on('*', (news) => this.tell(news));
    this.#actor.start();
  }

  get record(): GameRecord {
    return this.#actor.getSnapshot().context.record;
  }

  get state(): GameState {
    return stateOf(this.record);
  }

  get held(): readonly boolean[] {
    return turnOf(this.record).held;
  }

  protected get isUnderway(): boolean {
    return this.record.turns.length > 0 && !replay(this.record).result;
  }

  get #phase(): Phase {
    return this.#actor.getSnapshot().value as Phase;
  }

  can(command: GameCommand): boolean {
    if (isSeatChange(command)) return this.#withSeatChange(command) !== undefined;
    if (command.type === 'skip') return this.#phase === 'opponent';
    if (command.type === 'undo' || command.type === 'assist')
      return this.#actor.getSnapshot().can({ type: command.type });
    if (this.#phase === 'opponent') return command.type === 'roll' && this.stall !== undefined;
    if (command.type === 'hold' && !isWhole(command.die, 0, 4)) return false;
    // Only a trial, so that a refused roll uses up no scripted die.
    const play = trialOf(this.record, intentOf(this.record, command));
    return this.#actor.getSnapshot().can(this.#eventOf(play));
  }

  play(command: GameCommand): boolean {
    if (this.#isThrowing) return false;
    return this.act(() => {
      // A move that was chosen on a game that has since moved on was meant for other dice.
      const wasMove = this.can(command) && command.type !== 'skip' && !isSeatChange(command);
      if (this.catchUp() && wasMove) {
        this.sayOvertaken();
        return false;
      }
      return this.can(command) && this.#execute(command);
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

  #withSeatChange(command: Rename | SetLevel): GameRecord | undefined {
    return (command.type === 'rename' ? rename(this.record, command) : setLevel(this.record, command)).record;
  }

  #execute(command: GameCommand): boolean {
    if (isSeatChange(command)) {
      const record = this.#withSeatChange(command)!;
      if (!this.hasSpaceFor(record)) return false;
      if (record !== this.record) this.#change({ type: 'open', record });
    } else if (command.type === 'skip') {
      this.isHurried = true;
      this.#tellComputer('hurry');
    } else if (command.type === 'undo' || command.type === 'assist') {
      this.#change({ type: command.type });
    } else if (this.stall) {
      this.stall = undefined;
      this.retry();
    } else {
      try {
        return this.#make(intentOf(this.record, command));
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
  #make(intent: Intent, note?: ChangeNote): boolean {
    const { turns, seed, assisted } = this.record;
    // The seed may have been tried in another window since this game was laid out.
    if (!turns.length && !assisted && this.saver?.hasTriedSeed(seed)) {
      this.#change({ type: 'assist' }, note);
    }
    const { record } = this;
    const { seat, held } = turnOf(record);
    if (intent.type === 'hold' && intent.held.every((flag, die) => flag === held[die])) return true;
    const play = intent.type === 'roll' ? { ...intent, dice: this.#throwDice() } : intent;
    // `rollDie` may have put another game on the table.
    if (record !== this.record || !this.hasSpaceFor(recordOrThrow(apply(record, seat, play)))) return false;
    this.#change(this.#eventOf(play), note);
    return true;
  }

  #throwDice() {
    this.#isThrowing = true;
    try {
      return throwDice(this.record, this.#deps.rollDie());
    } finally {
      this.#isThrowing = false;
    }
  }

  #change(event: GameEvent, note?: ChangeNote): void {
    this.#isFollowing = false;
    this.#send(event);
    this.save(note);
  }

  #send(event: GameEvent): void {
    if (event.type !== 'assist') {
      this.stall = undefined;
      this.isThinking = false;
    }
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
    this.#deps.strategies.thinkAhead(this.record, signal).catch(() => {});
  }
}
