import type { CSSResult, PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { SavedGame as GameRecord } from '../../core/game/record.js';
import type { GameState } from '../../core/game/state.js';
import { PERSON, type Seat, type Table } from '../../core/game/table.js';
import type { RollDie } from '../../core/game/throw-dice.js';
import type { Box } from '../../core/rules/card.js';
import { LEVELS, type Level } from '../../core/rules/level.js';
import { PRESETS, type Preset } from '../../core/rules/rules.js';
import { roomBarStyles } from '../../features/rooms/bar.view.js';
import { BaseElement } from '../base/base.element.js';
import { pieces } from '../base/chunk.js';
import type { GameEvents, Listen } from '../base/event-types.js';
import {
  callback,
  oneOf,
  onOff,
  seatList,
  seedText,
  serverAddress,
  text,
  timeZone,
} from '../base/readers.js';
import { reads } from '../base/setting.js';
import { themeStyles } from '../base/theme.styles.js';
import type { Words } from '../texts/words.js';
import { dialogStyles } from '../widget/dialog.styles.js';
import { frameStyles } from '../widget/frame.styles.js';
import { ruleAttributes, rulesOf, type RuleProperties } from '../widget/rule-attributes.js';
import { boardView, marksOf } from './board.view.js';
import { cheerStyles } from './cheer.styles.js';
import { GameController } from './game-controller.js';
import { gameStyles } from './game.styles.js';
import { layoutStyles } from './layout.styles.js';
import { logStyles } from './log.styles.js';
import { PACES, type Pace } from './pace.js';

/** `@ruleAttributes` adds these. */
export interface GeneralaGame extends RuleProperties {}

/**
 * A whole game of Generala.
 *
 * @tag generala-game
 * @fires {CustomEvent<null>} generala-start - Just before a game's first roll.
 * @fires {CustomEvent<{ seat, roll, dice, held }>} generala-roll - A person or computer rolled.
 * @fires {CustomEvent<{ seat, held }>} generala-hold - The held dice changed.
 * @fires {CustomEvent<{ seat, box, points, servida }>} generala-score - A box was written.
 * @fires {CustomEvent<{ winners, instant, totals }>} generala-end - Once a game, when it ends.
 * @fires {CustomEvent<{ state }>} generala-change - After any change. Resuming, loading or following another window sends only this.
 * @fires {CustomEvent<{ message }>} generala-error - A setting, a record or `rollDie` made no sense, or a move, a save or a fetch failed.
 * @fires {CustomEvent<{ seat, move }>} generala-hint - A hint is shown.
 * @fires {CustomEvent<{ panel }>} generala-panel - A panel opened, with its name, or closed, with `null`.
 * @fires {CustomEvent<{ text, url }>} generala-share - Before the share sheet or the clipboard is used. Cancel it to share in your own way.
 * @fires {CustomEvent<{ seat }>} generala-turn - In a room, this browser's turn has come. Cancel it to keep a hidden tab's title and silence.
 * @slot brand - The page's own content, in the top bar.
 * @slot result - The page's own content, under the result.
 * @csspart banner - The line above a daily game or a challenge.
 * @csspart room-bar - The line above a game that has a `server`.
 * @csspart qr - A room's QR code.
 * @csspart code - A room's code.
 * @csspart member - Each seat in a room's panel.
 * @csspart table - The baize and its rim.
 * @csspart round - The round's number.
 * @csspart status - The status line.
 * @csspart scorecard - The card.
 * @csspart box - The button of each open box of the seat in turn. Each also has `box-ones`, `box-full` and so on.
 * @csspart servida - A box's button while its offer is servida.
 * @csspart seat - A seat's heading.
 * @csspart label - A box's name.
 * @csspart total - A seat's total.
 * @csspart ranking - The list of everyone by place.
 * @csspart notice - The line that says a game will not be kept, or that something else went wrong.
 * @csspart cup - The cup's place. A press on it rolls.
 * @csspart tray - The row of dice.
 * @csspart die - Each of the five dice.
 * @csspart held - A die while it is held.
 * @csspart roll - The roll button.
 * @csspart button - Every other button outside the card. Each also has [a name of its own](#buttons).
 * @csspart result - Who won and how.
 * @csspart panel - The dialog for help, log, record, setup, review and a room.
 * @csspart log - The log, in its panel or beside a wide card.
 * @csspart moment - The cheer for a combination or a Generala.
 * @csspart aside - A passing word, such as that the game is now assisted.
 */
@ruleAttributes
export class GeneralaGame extends BaseElement {
  static override styles = [
    themeStyles,
    frameStyles,
    dialogStyles,
    logStyles,
    gameStyles,
    layoutStyles,
    cheerStyles,
    roomBarStyles,
  ];

  declare addEventListener: Listen<GameEvents>;
  declare removeEventListener: Listen<GameEvents>;

  /**
   * A preset: `argentine`, `wild-ace`, `puerto-rican`, `high-stakes`, `tournament`, `family` or `obligada`.
   * @default argentine
   */
  @property() @reads(oneOf(PRESETS), 'argentine') rules!: Preset;

  /** 1 to 12 seats in turn order: `Ana, Beto, Tito:expert`. `:level` makes a seat a computer. */
  @property() @reads(seatList) players?: Seat[] | string;

  /**
   * Visitors choose seats, names, levels and rules for a new game.
   * @default off
   */
  @property() @reads(onOff, false) setup!: boolean;

  /**
   * Off: storage is never touched.
   * @default on
   */
  @property() @reads(onOff, true) persist!: boolean;

  /** Keeps this widget's saves and history apart from others on the site. */
  @property({ attribute: 'storage-key' }) @reads(text) storageKey?: string;

  /**
   * `easy`, `classic`, `expert`, `champion`, or `none` to play alone. `players` outranks it.
   * @default classic
   */
  @property() @reads(oneOf([...LEVELS, 'none']), 'classic') opponent!: Level | 'none';

  /** Any text. It fixes the face of every round, seat, roll and die, whatever was held before. */
  @property() @reads(seedText) seed?: string;

  /**
   * The computer's pauses and the animation: `slow`, `normal`, `fast` or `instant`. A visitor's own choice outranks all but `instant`.
   * @default normal
   */
  @property() @reads(oneOf(Object.keys(PACES)), 'normal') pace!: Pace;

  /**
   * Off removes hints and odds. The review after the game stays.
   * @default on
   */
  @property() @reads(onOff, true) hints!: boolean;

  /**
   * Off removes undo.
   * @default on
   */
  @property({ attribute: 'allow-undo' }) @reads(onOff, true) allowUndo!: boolean;

  /**
   * Whether sound, with vibration, starts on. A visitor's own choice outranks it.
   * @default off
   */
  @property() @reads(onOff, false) sound!: boolean;

  /**
   * The same dice for everyone today. `seed` then names the series, and `instant-win` is off unless it is set.
   * @default off
   */
  @property() @reads(onOff, false) daily!: boolean;

  /**
   * An IANA name: whose midnight starts the day.
   * @default the visitor's
   */
  @property({ attribute: 'time-zone' }) @reads(timeZone) timeZone?: string;

  /**
   * The result has a Share button, and a game with no `seed` is dealt from a fresh one.
   * @default on with `daily`, else off
   */
  @property() @reads(onOff) share?: boolean;

  /** The address of a [room server](server.md). Without it the widget talks to no one. */
  @property() @reads(serverAddress) server?: string;

  /** The id of a [room](rooms.md) to enter. So is the page's query parameter `generala-room`. */
  @property() @reads(text) room?: string;

  /** Called once per thrown die, left to right, for tests and tutorials. It outranks `seed`. */
  @property({ attribute: false }) @reads(callback) rollDie?: RollDie;

  readonly #game: GameController = new GameController(this, this.fetcher, () => this.#offeredTable());

  /** Plain data, current as soon as a method returns. */
  get state(): GameState {
    const { matches } = this.#game.table;
    return (matches.remoteMatch ?? matches.upcoming.match).state;
  }

  /** Rolls the dice that are not held, or starts a game in which a computer sits first. */
  roll(): boolean {
    return this.#game.play({ type: 'roll' });
  }

  /** Holds or releases a die, counted from 0. It toggles unless told which. */
  hold(index: number, held?: boolean): boolean {
    return this.#game.play({ type: 'hold', die: index, held });
  }

  /** Writes the dice in an open box. */
  score(box: Box): boolean {
    return this.#game.play({ type: 'score', box });
  }

  /** Takes back the last box a person wrote and all that followed. */
  undo(): boolean {
    return this.#game.play({ type: 'undo' });
  }

  /** Changes a seat's name, in mid-game too. */
  rename(seat: number, name: string): boolean {
    return this.#game.play({ type: 'rename', seat, name });
  }

  /** Hands a seat to a computer, or with `null` to a person. In mid-game it makes the game assisted. */
  setLevel(seat: number, level: Level | null): boolean {
    return this.#game.play({ type: 'setLevel', seat, level });
  }

  /** Starts again at this table. */
  newGame(): void {
    this.#game.table.newGame();
  }

  /** The game as versioned JSON data, with its table and its `id`. */
  save(): GameRecord {
    return this.#game.table.save();
  }

  /** Takes what `save` gave, or its JSON text. A bad record throws its cause, and the current game stays. */
  load(record: unknown): void {
    this.#game.table.load(record);
  }

  /** This browser's finished games under this `storage-key`, newest first, each as `load` takes it. */
  history(): Promise<GameRecord[]> {
    return this.#game.table.history();
  }

  /** Opens a room under this table's rules, takes its first seat and gives its id. */
  async openRoom(name?: string): Promise<string> {
    return (await this.#game.door.navigator()).open(name);
  }

  /** Takes a seat, or watches if the game has begun or the room is full. */
  async joinRoom(id: string, name?: string): Promise<void> {
    await (await this.#game.door.navigator()).join(id, name);
  }

  /** Starts the room's game. It is for the first seat, or while that is away for the next. */
  async startRoom(): Promise<void> {
    await (await this.#game.door.navigator()).start();
  }

  /** Goes back to the game on this device, as it was left. */
  leaveRoom(): Promise<void> {
    return this.#game.door.leave();
  }

  protected override updated(changes: PropertyValues<this>): void {
    super.updated(changes);
    if (changes.has('rollDie')) this.#game.table.matches.current.match.retry();
  }

  protected override fetchedStyles(): (CSSResult | undefined)[] {
    return [pieces.panels?.styles, pieces.study?.styles, pieces.daily?.styles, pieces.rooms?.styles];
  }

  protected renderContent(words: Words): TemplateResult {
    const props = this.#game.props(words);
    this.#game.table.lend(words, marksOf(props, this.#game.actions));
    return boardView(props, this.#game.actions);
  }

  #offeredTable(): Table {
    const rival = this.opponent === 'none' ? [] : [{ name: '', level: this.opponent }];
    const seats = (this.players as Seat[] | undefined) ?? [PERSON, ...rival];
    return { rules: rulesOf(this), seats, seed: this.seed ?? null };
  }
}
