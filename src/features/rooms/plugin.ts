import { html, type ReactiveController } from 'lit';
import { turnOf } from '../../core/game/record.js';
import { isChoosing, type GameState } from '../../core/game/state.js';
import { define } from '../../ui/base/define.js';
import { ROOM_PARAMETER } from '../../ui/base/page-address.js';
import { shareableAddress } from '../../ui/base/sharing.js';
import { TimedValue } from '../../ui/base/timed-value.js';
import { WakeLock } from '../../ui/base/wake-lock.js';
import type { PanelContent } from '../../ui/dialog/panel.js';
import type { GamePlugin, GameWidget } from '../../ui/feature.js';
import { bestTotalNote, writtenSince } from '../../ui/game/narration.js';
import type { Additions, GameProps, TurnProps } from '../../ui/props.js';
import type { TextKey } from '../../ui/texts/strings.js';
import type { Action } from '../../ui/views/buttons.js';
import { codeStyles } from '../../ui/views/codes.styles.js';
import { formTexts } from '../../ui/views/fields.js';
import { fieldStyles } from '../../ui/views/fields.styles.js';
import { ICONS } from '../../ui/views/icons.js';
import * as pendingMoves from './client/pending-moves.js';
import { leavingView } from './lobby/leaving.view.js';
import { LobbyPanel } from './lobby/lobby.element.js';
import { roomStyles } from './lobby/lobby.styles.js';
import type { LobbyPanelData } from './lobby/props.js';
import { myGamesPlugin } from './my-games/plugin.js';
import { NotificationsPlugin } from './notifications/plugin.js';
import type { SeatProps } from './props.js';
import { reactionsPlugin } from './reactions/plugin.js';
import { RecapPlugin } from './recap/plugin.js';
import type { RoomMatch } from './room-match.js';
import { RoomNavigator } from './room-navigator.js';
import type { RoomSettings, ServerSettings } from './server-settings.js';
import { english } from './texts.js';
import { TurnAlert, type Turn } from './turn-alert.js';
import { barText, connectionText, problemOf, statusTexts, verdictTexts } from './wording.js';

/** How long a result stays in sight before a rematch that someone else asked for takes its place. */
const LINGER_MS = 4000;
/** A rematch's Leave appears where the result's buttons were, so a press this soon was meant for those. */
const LOBBY_SEEN_MS = 1000;

/** Shows the room that a game is in, or the way into one. */
export class RoomsPlugin implements GamePlugin, ReactiveController {
  readonly texts = [...formTexts, english];
  readonly styles = [fieldStyles, codeStyles, roomStyles];
  readonly navigator: RoomNavigator;
  readonly plugins: GamePlugin[];

  readonly #game: GameWidget<RoomSettings>;
  readonly #lingering: TimedValue<true>;
  /** The room and its stage, as they were last drawn. */
  #drawn: { match?: RoomMatch; stage?: string } = {};
  #askedRematchIn?: RoomMatch;
  /** Why the rematch was refused, until it is asked for again. */
  #rematchRefusal?: { match: RoomMatch; problem: TextKey };

  constructor(game: GameWidget<RoomSettings>, server: () => ServerSettings | undefined) {
    this.#game = game;
    this.navigator = new RoomNavigator(game, server);
    this.#lingering = new TimedValue(game.host);
    new TurnAlert(
      game.host,
      () => this.#turn,
      () => game.cue('chime'),
    );
    new WakeLock(game.host, () => {
      const { match } = this.navigator;
      const room = match?.client.room;
      return room && room.status !== 'over' && !room.turnDays ? match.record : undefined;
    });
    game.host.addController(this);
    this.plugins = [
      myGamesPlugin(game, this.navigator),
      reactionsPlugin(game, this.navigator),
      new NotificationsPlugin(game, this.navigator),
      new RecapPlugin(game, this.navigator),
    ];
    define({ 'generala-lobby-panel': LobbyPanel });
  }

  hostUpdate(): void {
    const { navigator } = this;
    navigator.followProperties();
    if (navigator.match?.client.isGone) navigator.giveUp();
    this.#followStage();
    navigator.remember();
    if (!navigator.hasMissed) return;
    navigator.hasMissed = false;
    const panel: LobbyPanelData = { name: 'room', problem: 'roomGone' };
    this.#game.dialog.open(panel);
  }

  hostUpdated(): void {
    this.#followRematch();
  }

  hostConnected(): void {
    addEventListener('pagehide', this.#onPageHide);
    addEventListener('pageshow', this.#onPageShow);
    this.#game.host.requestUpdate();
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.#onPageHide);
    removeEventListener('pageshow', this.#onPageShow);
    this.#followRematch();
  }

  remoteMatch(): RoomMatch | undefined {
    return this.navigator.match;
  }

  actions({ result }: GameState): Action[] {
    const { match } = this.navigator;
    if (!match) return this.#wayBack();
    const { you, room } = match.client;
    return [
      ...this.#standInActions(match),
      {
        name: 'rematch',
        label: 'roomRematch',
        place: 'result',
        order: 10,
        restarts: true,
        isOffered: you !== null || Boolean(room?.next),
        isEnabled: result !== null,
        run: () => this.#askForRematch(match),
      },
      { name: 'leave', label: 'leave', place: 'result', order: 20, run: this.#leave },
    ];
  }

  additions(turn: TurnProps): Additions | undefined {
    const seat = this.#seatProps;
    if (!seat) return undefined;
    const { words, state } = turn;
    const props = seat.room && { ...seat, words, room: seat.room };
    const { text, tone } = barText(words, seat);
    const status = props ? statusTexts(props) : [connectionText(words, seat)];
    const verdict = props ? verdictTexts(props) : [];
    const action = { name: 'room', label: 'room', icon: ICONS.people, run: this.#showRoom } as const;
    // The game itself announces the status before the start, and this browser's own rolls.
    const isSilent = state.result !== null || state.phase === 'opponent';
    return {
      banners: [{ part: 'room-bar', texts: [text], tone, action }],
      announcements: [...(isSilent ? [...verdict, ...(status ?? [])] : []), text],
      status: state.result
        ? [...(status ?? [bestTotalNote(turn)]), ...verdict]
        : status && [...(state.roll ? [] : writtenSince(turn, -1)), ...status],
      // The main button has nothing to roll while others play, so it offers what there is to do meanwhile.
      mainAction:
        seat.room?.status === 'lobby'
          ? { label: 'roomLobby', run: this.#showRoom }
          : turn.actions.find(({ place }) => place === 'main'),
    };
  }

  panelContent(
    { name, problem, isLeaving }: LobbyPanelData,
    { words, record }: GameProps,
  ): PanelContent | undefined {
    if (name !== 'room') return undefined;
    const seat = this.#seatProps;
    if (seat && isLeaving) {
      const body = leavingView(words, seat, this.#game.dialog.close, () => this.#confirmLeaving());
      return { title: words.say('roomLeaving'), body, isSmall: true };
    }
    const body = html`<generala-lobby-panel
      .widget=${this.#game}
      .words=${words}
      .navigator=${this.navigator}
      .seat=${seat}
      .rules=${record.rules}
      .firstProblem=${problem}
      .onLeave=${this.#leave}
    ></generala-lobby-panel>`;
    return {
      title: words.say(seat ? 'room' : 'invite'),
      key: seat?.room?.id,
      body,
      isSmall: seat && !seat.room,
      isForm: true,
    };
  }

  readonly #showRoom = (): void => void this.#game.showPanel('room');

  readonly #onPageHide = (): void => this.navigator.signOff();

  /** A page that was kept for the Back button goes on. */
  readonly #onPageShow = (): void => {
    this.navigator.match?.wake();
    this.#game.host.requestUpdate();
  };

  /** A press on Leave, which asks first if others may be left waiting, or a slow room's seat would be lost. */
  readonly #leave = (): void => {
    const { match } = this.navigator;
    const isNeeded = () => {
      if (!match?.client.room || match.client.you === null) return false;
      const { status, turnDays } = match.client.room;
      return turnDays ? status === 'lobby' : status === 'playing' && !match.hasPlayedLastTurn;
    };
    const question: LobbyPanelData = { name: 'room', isLeaving: true, appliesTo: isNeeded };
    if (!isNeeded()) return void this.navigator.leave();
    this.#game.dialog.open(question);
    this.#game.dialog.reveal();
  };

  async #confirmLeaving(): Promise<void> {
    const { navigator } = this;
    const { client } = navigator.match!;
    const error = client.room?.turnDays && (await navigator.attempt(client.giveUpSeat()));
    if (client !== navigator.match?.client) return;
    if (!error) return navigator.leave();
    const panel: LobbyPanelData = { name: 'room', problem: problemOf(error) };
    this.#game.dialog.open(panel);
  }

  #wayBack(): Action[] {
    const { keptSeat } = this.navigator;
    if (!keptSeat) return [];
    return [
      {
        name: 'back-to-room',
        label: 'backToRoom',
        icon: ICONS.people,
        place: keptSeat.isRecent ? undefined : 'menu',
        tip: (words) => words.say('roomSeatWaits'),
        run: () => this.navigator.goBack(),
      },
    ];
  }

  async #askForRematch(match: RoomMatch): Promise<void> {
    this.#askedRematchIn = match;
    this.#rematchRefusal = undefined;
    this.#game.host.requestUpdate();
    const error = await this.navigator.attempt(match.client.queue.add(pendingMoves.rematch()));
    if (!error) return;
    this.#askedRematchIn = undefined;
    this.#rematchRefusal = { match, problem: problemOf(error) };
    this.#game.host.requestUpdate();
  }

  /** Handing a seat to the computer, and taking one's own back. */
  #standInActions({ client, record }: RoomMatch): Action[] {
    const { room, you, queue } = client;
    if (room?.status !== 'playing' || you === null) return [];
    const { seat } = turnOf(record);
    const comeBack = () => this.navigator.attempt(client.comeBack());
    const standIn = () =>
      this.navigator.attempt(queue.add(pendingMoves.standIn(room.members[seat].key, false)));
    return [
      {
        name: 'come-back',
        label: 'comeBack',
        place: 'main',
        isOffered: room.members[you].standIn,
        run: comeBack,
      },
      {
        name: 'stand-in',
        label: 'standIn',
        place: 'main',
        isOffered: room.overdue && seat !== you,
        run: standIn,
      },
    ];
  }

  get #seatProps(): SeatProps | undefined {
    const { match } = this.navigator;
    if (!match) return undefined;
    const { host } = this.#game;
    const { id, room, you, isConnected, failure, wasRemoved, isSignedOut, credentials, queue } = match.client;
    return {
      room,
      record: match.record,
      you,
      problem: isConnected === false ? problemOf(failure) : undefined,
      rematchProblem: this.#rematchRefusal?.match === match ? this.#rematchRefusal.problem : undefined,
      wasRemoved,
      isSignedOut,
      violation: credentials.value.breach,
      verdict: match.verdict,
      writing: room && queue.waiting('score', room)[0]?.box,
      isSeatSaved: host.persist && credentials.isSaved,
      link: shareableAddress(host, ROOM_PARAMETER, id),
    };
  }

  get #turn(): Turn | undefined {
    const { match } = this.navigator;
    if (!match) return undefined;
    const { state, client } = match;
    if (state.phase !== 'roll1' && !isChoosing(state)) return undefined;
    return { name: `${client.id} ${state.round}`, seat: state.seat, text: this.#game.words.say('turnYou') };
  }

  /** The lobby opens by itself, and makes way for the game. */
  #followStage(): void {
    const { match } = this.navigator;
    const { dialog } = this.#game;
    const room = match?.client.room;
    const stage = room?.next ? 'rematch' : room?.status;
    const before = this.#drawn;
    this.#drawn = { match, stage };
    if (match === before.match && stage === before.stage) return;
    if (stage === 'lobby' && before.stage === 'rematch')
      this.#game.pressGuard.block('button[part~="button-leave"]', LOBBY_SEEN_MS);
    if (stage === 'lobby') this.#showRoom();
    else if (before.stage === 'lobby' && dialog.first?.name === 'room') dialog.close();
    if (stage === 'rematch' && match?.hasJustEnded) this.#lingering.show(true, LINGER_MS);
    else this.#lingering.clear();
  }

  #followRematch(): void {
    const { match } = this.navigator;
    const next = match?.client.room?.next;
    if (!next) return;
    const isAsked = this.#askedRematchIn === match;
    // A slow game's result may be opened days later, and its rematch is in the list.
    if (!isAsked && match.client.room?.turnDays) return;
    // Nobody is led on to a server that was caught cheating.
    if (!isAsked && (!match.verdict || match.client.credentials.value.breach)) return;
    const { room, you } = this.navigator.prepare(next).client;
    if (!room) return;
    const isReading = (this.#game.dialog.first?.name ?? 'room') !== 'room';
    const isWaitedFor = you !== null && (room.status !== 'lobby' || you === room.host);
    if (isAsked || (!this.#lingering.value && (!isReading || isWaitedFor))) this.navigator.follow();
  }
}
