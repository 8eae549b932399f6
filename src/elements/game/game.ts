import type { TemplateResult } from 'lit';
import { callback, oneOf, onOff, text } from '../../browser/readers.js';
import { hasTriedSeed } from '../../browser/saves.js';
import { playSound, readSoundChoice, writeSoundChoice } from '../../browser/sound.js';
import { readStats } from '../../browser/stats.js';
import type { Game } from '../../game/game.js';
import { isStalled } from '../../game/machine.js';
import { readRecord } from '../../game/read-record.js';
import { newRecord, type GameRecord } from '../../game/record.js';
import type { GameState, News } from '../../game/state.js';
import { PERSON, type Seat, type Table } from '../../game/table.js';
import type { RollDie } from '../../game/throw-dice.js';
import type { Words } from '../../i18n/words.js';
import type { Box } from '../../rules/card.js';
import { LEVELS, type Level } from '../../rules/level.js';
import { scoreOf } from '../../rules/scoring.js';
import { replay } from '../../rules/turns.js';
import { strategyShelf } from '../../strategy/levels.js';
import type { Panel } from '../base/frame.js';
import { buttonOf } from '../base/press-guard.js';
import { setting } from '../base/setting.js';
import { TableElement, type RecordKind } from '../base/table-element.js';
import type { GameEvents, Listen } from '../events.js';
import { logView } from '../panels/log.js';
import { panelStyles } from '../panels/panel.styles.js';
import { frameStyles } from '../shared/frame.styles.js';
import { themeStyles } from '../shared/theme.styles.js';
import { boardView } from './board.js';
import { Coach } from './coach.js';
import { animateNews, soundNews } from './effects.js';
import { gameStyles } from './game.styles.js';
import { announcementsOf, type Scene } from './narration.js';
import { PACES, type Pace } from './pace.js';
import { Runner } from './runner.js';
import { pressShortcut } from './shortcuts.js';

const GAME_RECORDS: RecordKind<GameRecord> = {
  name: 'game',
  hasComputers: true,
  blank: (table, store) => newRecord(table, hasTriedSeed(store, table.seed)),
  read: readRecord,
  isBlank: ({ turns }) => !turns.length,
  isOver: (record) => replay(record).result !== null,
};

/**
 * A whole game of Generala.
 *
 * @tag generala-game
 * @fires {CustomEvent<null>} generala-start - Just before a game's first roll.
 * @fires {CustomEvent<{ seat, roll, dice, held }>} generala-roll - A person or computer rolled.
 * @fires {CustomEvent<{ seat, held }>} generala-hold - The held dice changed.
 * @fires {CustomEvent<{ seat, box, points, servida }>} generala-score - A box was written.
 * @fires {CustomEvent<{ winners, instant, totals }>} generala-end - Once a game, when it ends.
 * @fires {CustomEvent<{ state }>} generala-change - After any change. Resuming or loading a game sends only this.
 * @fires {CustomEvent<{ message }>} generala-error - A setting, a record or `rollDie` made no sense.
 * @csspart table - The baize and its rim.
 * @csspart round - The round's number.
 * @csspart status - The status line.
 * @csspart scorecard - The card.
 * @csspart box - The button of each open box of the seat in turn. Each also has `box-ones`, `box-full` and so on.
 * @csspart servida - A box's button while its offer is servida.
 * @csspart cup - The cup's place.
 * @csspart tray - The row of dice.
 * @csspart die - Each of the five dice.
 * @csspart held - A die while it is held.
 * @csspart roll - The roll button.
 * @csspart button - Every other button outside the card.
 * @csspart result - Who won and how.
 * @csspart panel - The dialog for help, log, record, setup and review.
 * @csspart log - The log, inside the panel.
 */
export class GeneralaGame extends TableElement<GameRecord> {
  static override styles = [themeStyles, frameStyles, panelStyles, gameStyles];

  declare addEventListener: Listen<GameEvents>;
  declare removeEventListener: Listen<GameEvents>;

  /**
   * `easy`, `classic`, `expert`, `champion`, or `none` to play alone. `players` outranks it.
   * @attr opponent
   * @default classic
   */
  @setting(oneOf([...LEVELS, 'none']), 'classic') opponent!: Level | 'none';

  /** Any text. It fixes the face of every round, seat, roll and die, whatever was held before. @attr seed */
  @setting(text) seed?: string;

  /**
   * The computer's pauses and the animation: `slow`, `normal`, `fast` or `instant`.
   * @attr pace
   * @default normal
   */
  @setting(oneOf(Object.keys(PACES)), 'normal') pace!: Pace;

  /**
   * Off removes hints and odds. The review after the game stays.
   * @attr hints
   * @default on
   */
  @setting(onOff, true) hints!: boolean;

  /**
   * Off removes undo.
   * @attr allow-undo
   * @default on
   */
  @setting(onOff, true) allowUndo!: boolean;

  /**
   * Whether sound starts on. A visitor's own choice outranks it.
   * @attr sound
   * @default off
   */
  @setting(onOff, false) sound!: boolean;

  /** Called once per thrown die, left to right, for tests and tutorials. It outranks `seed`. */
  @setting(callback) rollDie?: RollDie;

  /** @internal */
  readonly kind = GAME_RECORDS;
  /** @internal */
  readonly coach = new Coach(this);
  /** @internal The log is always in the dialog; this panel only shows it. */
  readonly logPanel: Panel = { title: () => this.words.say('log'), body: () => undefined };

  readonly #runner = new Runner(
    this,
    { rollDie: () => this.rollDie, pause: () => PACES[this.pace].pause, strategy: strategyShelf() },
    (news) => this.#tell(news),
  );
  /** A scratch that waits for its second press. It lapses when the record changes. */
  #doubted?: { box: Box; record: GameRecord };

  /** Plain data, current as soon as a method returns. */
  get state(): GameState {
    return this.game.state;
  }

  /** Rolls the dice that are not held, or starts a game in which a computer sits first. */
  roll(): boolean {
    this.applySettings();
    return this.#runner.roll();
  }

  /** Holds or releases a die, counted from 0. It toggles unless told which. */
  hold(index: number, held?: boolean): boolean {
    return this.game.hold(index, held);
  }

  /** Writes the dice in an open box. */
  score(box: Box): boolean {
    return this.game.score(box);
  }

  /** Takes back the last box a person wrote and all that followed. */
  undo(): boolean {
    return this.game.can({ type: 'undo' }) && this.allowUndo && this.game.undo();
  }

  /** @internal */
  get game(): Game {
    this.applySettings();
    return this.#runner.game;
  }

  /** @internal */
  get record(): GameRecord {
    return this.game.record;
  }

  /** @internal */
  get isSoundOn(): boolean {
    return readSoundChoice(this.store) ?? this.sound;
  }

  /** @internal */
  switchSound(): void {
    writeSoundChoice(this.store, !this.isSoundOn);
    if (this.isSoundOn) playSound('pen');
    this.requestUpdate();
  }

  /** @internal */
  switchOdds(): void {
    this.coach.showsOdds = !this.coach.showsOdds;
    this.requestUpdate();
  }

  /** @internal */
  askForHint(): void {
    this.#doubted = undefined;
    this.coach.askForHint(this.record);
    if (!this.record.assisted) this.game.send({ type: 'assist' });
    this.requestUpdate();
  }

  /** @internal A press on a box. A zero with rolls left is asked about once. */
  pickBox(box: Box): void {
    const { record, state } = this;
    const { points } = scoreOf(box, state.dice, state.roll, state.cards[state.seat], state.rules);
    if (points || state.roll === 3 || this.#confirming === box) this.score(box);
    else this.#doubted = { box, record };
    this.requestUpdate();
  }

  get #confirming(): Box | undefined {
    return this.#doubted?.record === this.record ? this.#doubted.box : undefined;
  }

  /** @internal */
  override settingChanged(property: string): void {
    super.settingChanged(property);
    if (property === 'rollDie' && this.hasUpdated) this.#runner.game.send({ type: 'retry' });
  }

  protected open(record: GameRecord): void {
    this.coach.stopReview();
    this.#runner.open(record);
  }

  protected offeredTable(): Table {
    const rival = this.opponent === 'none' ? [] : [{ name: '', level: this.opponent }];
    const seats = (this.players as Seat[] | undefined) ?? [PERSON, ...rival];
    return { rules: this.offeredRules(), seats, seed: this.seed ?? null };
  }

  protected renderContent(words: Words): TemplateResult {
    const { game, record, state, frame } = this;
    const scene: Scene = {
      words,
      record,
      state,
      isStalled: isStalled(game.snapshot),
      hint: this.hints && !state.result ? this.coach.hint(record) : undefined,
      confirming: this.#confirming,
      best: state.result ? readStats(this.store, state.rules).best : 0,
    };
    return frame.render({
      classes: `phase-${state.phase} ${this.pace === 'instant' ? 'still' : ''}`,
      content: boardView(this, scene),
      resident: logView(words, record, frame.panel === this.logPanel),
      announcements: announcementsOf(scene),
      onKey: (event) => pressShortcut(this.renderRoot, event),
      onPress: (event) => {
        // The press that writes a box arrives here too, out of the card's root and in the computer's turn.
        if (state.phase === 'opponent' && !buttonOf(event)) game.send({ type: 'skip' });
      },
    });
  }

  #tell(news: News): void {
    const isWatched = this.hasUpdated && this.isConnected && !this.game.snapshot.context.hurried;
    const isRushed = this.pace === 'instant' && this.state.phase === 'opponent' && news.type === 'roll';
    if (isWatched) animateNews(this.renderRoot, news, PACES[this.pace].flight);
    if ((news.type === 'end' || (isWatched && !isRushed)) && this.isSoundOn) soundNews(news);
    this.emit(news.type, news.detail);
  }
}
