import type { PropertyValues, TemplateResult } from 'lit';
import type { UserToken } from '../../client/user-token.js';
import type { SavedGame as GameRecord } from '../../core/game/record.js';
import type { GameState } from '../../core/game/state.js';
import { PERSON, type Seat, type Table } from '../../core/game/table.js';
import type { RollDie } from '../../core/game/throw-dice.js';
import type { LocalGame } from '../../core/match/local-game.js';
import type { RoomSummary } from '../../core/protocol/room-summary.js';
import type { TurnDays } from '../../core/protocol/slow.js';
import type { Box } from '../../core/rules/card.js';
import { LEVELS, type Level } from '../../core/rules/level.js';
import type { Move } from '../../core/rules/position.js';
import type { Chunk } from '../base/chunk.js';
import type { GameEvents, Listen } from '../base/event-types.js';
import {
  calendarDay,
  callback,
  oneOf,
  onOff,
  pageAddress,
  seedText,
  serverAddress,
  text,
  textOrFunction,
  timeZone,
} from '../base/attribute-readers.js';
import { setting } from '../base/setting.js';
import type { GameFeature, SolverChunk } from '../feature.js';
import type { GameProps } from '../props.js';
import { rulesOf } from '../widget/rule-attributes.js';
import { WidgetElement } from '../widget/widget.element.js';
import { GameController } from './game-controller.js';
import { gameStyles } from './game.styles.js';
import { gameView } from './game.view.js';
import { PACES, type Pace } from './pace.js';
import type { InPlay } from './table.view.js';
import type { CupThrow } from './throw/flight.js';

// The game's public interface. What a feature adds to it is declared here, and handed on in one line.

const ACTIONS = [
  ...['roll', 'undo', 'hint', 'odds', 'skip', 'new-game', 'play-again', 'share'],
  ...['speed', 'sound', 'full-screen', 'today', 'my-game', 'rematch', 'leave', 'stand-in', 'come-back'],
  ...['invite', 'back-to-room', 'opponent', 'next-opponent', 'drills', 'leagues'],
  ...['copy', 'calendar', 'earlier-day', 'leave-practice', 'practice', 'ranking'],
  ...['my-games', 'next-game', 'react', 'notifications', 'devices'],
  ...['help', 'log', 'stats', 'seats', 'sheet', 'review', 'setup', 'abandon', 'room'],
];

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
 * @fires {CustomEvent<{ message }>} generala-error - A setting or other input was invalid, or a move, a save or a fetch failed.
 * @fires {CustomEvent<{ seat, move }>} generala-hint - A hint is shown.
 * @fires {CustomEvent<{ panel }>} generala-panel - A panel opened, with its name, or closed, with `null`.
 * @fires {CustomEvent<{ text, url }>} generala-share - Before the share sheet or the clipboard is used. Cancel it to share in your own way.
 * @fires {CustomEvent<{ day, total, streak, rank, players }>} generala-daily - Once, when a daily game's try that counts ends. `rank` and `players` are `null` unless it is ranked.
 * @fires {CustomEvent<{ seat }>} generala-turn - In a room, this browser's turn has come. Cancel it to prevent the title change and the chime.
 * @fires {CustomEvent<{ games }>} generala-my-games - The list that `myGames` gives has changed.
 * @slot layout - The page's [own layout](layouts.md), in place of the table.
 * @slot brand - The page's own content, in the top bar.
 * @slot result - The page's own content, under the result.
 * @csspart banner - What the bar says of a daily game or a challenge.
 * @csspart room-bar - What the bar says of a room, with the button Invite, Room or Back to the room.
 * @csspart menu - The menu's list.
 * @csspart count - How many games wait, on the menu's button and beside My games.
 * @csspart my-game - Each game in that list.
 * @csspart qr - A room's or a device's QR code.
 * @csspart code - A room's or a device's code.
 * @csspart member - Each seat in a room's panel.
 * @csspart league-member - Each row of a league's table.
 * @csspart table - The cloth and its rim.
 * @csspart round - The round's number.
 * @csspart status - The status line.
 * @csspart scorecard - The card.
 * @csspart box - The button of each open box of the seat in turn. Each also has `box-ones`, `box-full` and so on.
 * @csspart servida - A box's button while the dice would score servida there.
 * @csspart seat - A seat's heading.
 * @csspart label - A box's name.
 * @csspart total - A seat's total.
 * @csspart ranking - The list of everyone by place.
 * @csspart ranking-row - Each player's row in the panel of a ranked day.
 * @csspart ranking-own - The reader's own row there.
 * @csspart notice - The line that reports a problem, such as a failed save.
 * @csspart cup - The cup's place. A press on it rolls.
 * @csspart tray - The row of dice.
 * @csspart die - Each of the five dice.
 * @csspart held - A die while it is held.
 * @csspart roll - The roll button.
 * @csspart button - Every other button outside the card. Each also has [a name of its own](#buttons).
 * @csspart result - Who won and how.
 * @csspart panel - The dialog that holds every panel.
 * @csspart log - The log, in its panel or beside a wide card.
 * @csspart moment - The cheer for a combination or a Generala.
 * @csspart aside - A brief message, such as that the game is now assisted.
 */
export abstract class GameElement extends WidgetElement {
  static override styles = gameStyles;

  /** The entry supplies these. */
  protected static features: GameFeature<GameElement>[];
  protected static inPlay: Chunk<InPlay>;
  protected static cupThrow: Chunk<CupThrow>;
  protected static solver: SolverChunk;

  declare addEventListener: Listen<GameEvents>;
  declare removeEventListener: Listen<GameEvents>;

  /**
   * `easy`, `classic`, `expert`, `champion`, or `none` to play alone. `players` overrides it. With neither, the player chooses.
   * @default classic
   */
  @setting(oneOf([...LEVELS, 'none']), 'classic') opponent!: Level | 'none';

  /** Any text. The same seed always gives the same dice. */
  @setting(seedText) seed?: string;

  /**
   * The computer's pauses and the animation: `slow`, `normal`, `fast` or `instant`. A visitor's choice overrides all but `instant`.
   * @default normal
   */
  @setting(oneOf(Object.keys(PACES)), 'normal') pace!: Pace;

  /**
   * Off removes hints and odds. The review after the game stays.
   * @default on
   */
  @setting(onOff, true) hints!: boolean;

  /**
   * Off removes undo.
   * @default on
   */
  @setting(onOff, true) allowUndo!: boolean;

  /**
   * Whether sound, with vibration, starts on. A visitor's choice overrides it.
   * @default off
   */
  @setting(onOff, false) sound!: boolean;

  /**
   * Plays the [daily game](daily.md), with the same dice for everyone.
   * @default off
   */
  @setting(onOff, false) daily!: boolean;

  /** The date of daily game number 1, such as `2026-12-01`. Days from then on can be played from the calendar. */
  @setting(calendarDay) dailyStart?: string;

  /**
   * The IANA time zone whose midnight starts the day.
   * @default the visitor's
   */
  @setting(timeZone) timeZone?: string;

  /**
   * Adds Share to the result. A game with no `seed` then gets a random one.
   * @default on with `daily`, else off
   */
  @setting(onOff) share?: boolean;

  /**
   * The name in the shared text and in a daily game's ending.
   * @default Generala
   */
  @setting(text) shareName?: string;

  /**
   * The page that shared links and invitations lead to.
   * @default [this page](daily.md#where-links-lead)
   */
  @setting(pageAddress) shareUrl?: string;

  /** The address of a [server](server.md), for rooms and the ranked game. */
  @setting(serverAddress) server?: string;

  /**
   * With `daily` and `server`, the server deals and [ranks](ranked.md) the daily game.
   * @default off
   */
  @setting(onOff, false) ranked!: boolean;

  /** The site's [signed-in visitor](players.md), as a JWT. The property also takes a function that promises one. */
  @setting(textOrFunction) userToken?: UserToken;

  /**
   * Off, a game with a `server` offers no rooms.
   * @default on
   */
  @setting(onOff, true) rooms!: boolean;

  /** The id of a [room](rooms.md) to show. */
  @setting(text) room?: string;

  /**
   * The page has a service worker that shows [notifications](notifications.md), so slow games offer them.
   * @default off
   */
  @setting(onOff, false) notifications!: boolean;

  /** Supplies each thrown die, left to right, for tests and tutorials. It overrides `seed`. */
  @setting(callback, undefined, { hasAttribute: false }) rollDie?: RollDie;

  readonly #entry = this.constructor as typeof GameElement;

  protected readonly controller: GameController<GameElement> = new GameController<GameElement>({
    host: this,
    chunks: this.chunks,
    features: this.#entry.features,
    inPlay: this.#entry.inPlay,
    cupThrow: this.#entry.cupThrow,
    solver: this.#entry.solver,
    words: () => this.language.words,
    describedTable: () => this.#describedTable(),
  });

  #props!: GameProps;

  /** A part's `for` may name it by its `id`. */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  /** The game as plain data, which is the same object until something changes. */
  get state(): GameState {
    return this.controller.matches.state;
  }

  /** Rolls the dice that are not held, or starts a game in which a computer sits first. */
  roll(): boolean {
    return this.controller.play({ type: 'roll' });
  }

  /** Holds or releases a die, counted from 0. It toggles unless told which. */
  hold(index: number, held?: boolean): boolean {
    return this.controller.play({ type: 'hold', die: index, held });
  }

  /** Writes the dice in an open box. */
  score(box: Box): boolean {
    return this.controller.play({ type: 'score', box });
  }

  /** Takes back the last box a person wrote and all that followed. */
  undo(): boolean {
    return this.controller.play({ type: 'undo' });
  }

  /** Changes a seat's name, in mid-game too. */
  rename(seat: number, name: string): boolean {
    return this.controller.play({ type: 'rename', seat, name });
  }

  /** Hands a seat to a computer, or with `null` to a person. */
  setLevel(seat: number, level: Level | null): boolean {
    return this.controller.play({ type: 'setLevel', seat, level });
  }

  /** Lets the computers finish their turns without their pauses. */
  skip(): boolean {
    return this.controller.play({ type: 'skip' });
  }

  /** Whether an [action](layouts.md#actions) is possible now. */
  can(action: string): boolean {
    return this.controller.possible(action) !== undefined;
  }

  /** Does an [action](layouts.md#actions), and like its button ignores a double tap. */
  press(action: string): boolean {
    return this.controller.pressAction(this.controller.possible(action));
  }

  /** The game in [the save format](formats.md#a-saved-game). */
  save(): GameRecord {
    return this.controller.save();
  }

  /** The finished games under this `storage-key`, newest first. */
  history(): Promise<GameRecord[]> {
    return this.controller.history();
  }

  /** Shows a hint and gives its move, or `null` when there is none to give. */
  hint(): Promise<Move | null> {
    return this.controller.methods.hint();
  }

  /** Shares the result, as the Share button does. False if there is nothing to share. */
  shareResult(): Promise<boolean> {
    return this.controller.methods.shareResult();
  }

  /** Opens a room with the current rules, takes its first seat and gives its id. With `turnDays` it is [slow](slow-games.md). */
  openRoom(name?: string, options?: { turnDays?: TurnDays | null }): Promise<string> {
    return this.controller.methods.openRoom(name, options);
  }

  /** The player's rooms, with those first where it is their turn. */
  myGames(): Promise<RoomSummary[]> {
    return this.controller.methods.myGames();
  }

  /** Takes a seat, or watches if the game has begun or the room is full. */
  joinRoom(id: string, name?: string): Promise<void> {
    return this.controller.methods.joinRoom(id, name);
  }

  /** Starts the room's game. Only the host may. */
  startRoom(): Promise<void> {
    return this.controller.methods.startRoom();
  }

  /** Goes back to the game on this device, as it was left. */
  leaveRoom(): Promise<void> {
    return this.controller.methods.leaveRoom();
  }

  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    super.attributeChangedCallback(name, before, value);
    if (name === 'id' && this.isConnected) this.controller.parts.announce();
  }

  /** After the controllers have brought the game up to date, and before it is rendered. */
  protected override update(changes: PropertyValues): void {
    const game = this.controller;
    this.#props = game.draw(this.look, ACTIONS);
    this.addStyles([...((game.isInPlay && game.inPlay.module?.styles) || []), ...game.plugins.styles]);
    super.update(changes);
  }

  protected override render(): TemplateResult {
    return gameView(this.#props, this.controller);
  }

  protected override updated(changes: PropertyValues<this>): void {
    if (changes.has('rollDie')) (this.controller.matches.local as LocalGame).retry();
  }

  #describedTable(): Table {
    const rival = this.opponent === 'none' ? [] : [{ name: '', level: this.opponent }];
    const seats = (this.players as Seat[] | undefined) ?? [PERSON, ...rival];
    return { rules: rulesOf(this), seats, seed: this.seed ?? null };
  }
}
