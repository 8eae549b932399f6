import { createActor, type Actor } from 'xstate';
import type { Box } from '../rules/card.js';
import { isWhole, messageOf } from '../rules/check.js';
import type { Surroundings } from './computer.js';
import { gameMachine, isStalled, type GameInput, type GameSnapshot } from './machine.js';
import { Outbox } from './outbox.js';
import { turnOf, type GameRecord } from './record.js';
import { newsOfPlay, stateOf, type GameState, type News, type Phase } from './state.js';
import { throwDice } from './throw-dice.js';

/** A running statechart, with a method for each thing that a person can do. */
export class Game {
  readonly actor: Actor<typeof gameMachine>;
  readonly #outbox: Outbox<News>;
  /** Set while the record is being replaced or taken back, which is a change but no play. */
  #rewriting = false;

  constructor(
    record: GameRecord,
    surroundings: Surroundings,
    listener: (news: News) => void,
    asleep = false,
  ) {
    this.#outbox = new Outbox(listener);
    this.actor = createActor(gameMachine, {
      input: { record, surroundings, asleep, hurried: false },
    }).start();
    let before = this.snapshot;
    this.actor.subscribe((after) => {
      this.#tell(before, after);
      before = after;
    });
  }

  get snapshot(): GameSnapshot {
    return this.actor.getSnapshot();
  }

  get record(): GameRecord {
    return this.snapshot.context.record;
  }

  get state(): GameState {
    const { value } = this.snapshot;
    return stateOf(this.record, typeof value === 'string' ? (value as Phase) : 'opponent');
  }

  can(input: GameInput): boolean {
    return this.snapshot.can(input);
  }

  /** Returns whether the statechart accepted the input. */
  send(input: GameInput): boolean {
    if (!this.can(input)) return false;
    this.#rewriting = ['open', 'undo', 'assist'].includes(input.type);
    this.actor.send(input);
    this.#rewriting = false;
    this.#outbox.flush();
    return true;
  }

  roll(): boolean {
    // Dice are drawn only for a roll that is allowed, so that a refused one uses up no scripted die.
    if (!this.can({ type: 'roll', dice: [] })) return this.send({ type: 'retry' });
    let dice;
    try {
      dice = throwDice(this.record, this.snapshot.context.surroundings.rollDie());
    } catch (error) {
      this.#report(error);
      this.#outbox.flush();
      return false;
    }
    return this.send({ type: 'roll', dice });
  }

  hold(index: number, wanted?: boolean): boolean {
    const { held } = turnOf(this.record);
    if (!isWhole(index, 0, 4) || !this.can({ type: 'hold', held })) return false;
    const next = Boolean(wanted ?? !held[index]);
    return next === held[index] || this.send({ type: 'hold', held: held.with(index, next) });
  }

  score(box: Box): boolean {
    return this.send({ type: 'score', box });
  }

  undo(): boolean {
    return this.send({ type: 'undo' });
  }

  #report(error: unknown): void {
    this.#outbox.add({ type: 'error', detail: { message: messageOf(error) } });
  }

  #tell(before: GameSnapshot, after: GameSnapshot): void {
    const { record, failure } = after.context;
    if (isStalled(after) && !isStalled(before)) this.#report(failure);
    if (record === before.context.record) return;
    if (!this.#rewriting) this.#outbox.add(...newsOfPlay(before.context.record, record));
    this.#outbox.add({ type: 'change', detail: { state: this.state } });
  }
}
