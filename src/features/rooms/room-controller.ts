import { html, type ReactiveController } from 'lit';
import { ROOM_PARAMETER } from '../../core/protocol/room-id.js';
import { emit } from '../../ui/base/events.js';
import { addressWith, send } from '../../ui/base/sharing.js';
import { TimedValue } from '../../ui/base/timed-value.js';
import type { PanelContent } from '../../ui/panels/panel.js';
import type { Words } from '../../ui/texts/words.js';
import { textButton } from '../../ui/views/buttons.js';
import { CHALLENGE_PARAMETER } from '../daily/challenge.js';
import type { PendingMove } from './client/move-queue.js';
import * as pendingMoves from './client/pending-moves.js';
import type { RoomClient } from './client/room-client.js';
import { entranceView } from './entrance.view.js';
import { insideScene } from './inside.view.js';
import { lobbyView } from './lobby.view.js';
import { RoomForm } from './room-form.js';
import type { RoomMatch } from './room-match.js';
import { RoomNavigator } from './room-navigator.js';
import type { Presence, RoomActions } from './room-scene.js';
import { rulesView } from './rules.view.js';
import type { RoomScene } from './scene.js';
import type { RoomHost, RoomTable, Supplies } from './supplies.js';
import { TurnAlert, type Turn } from './turn-alert.js';
import { barText } from './wording.js';

/** How long a result stays in sight before a rematch that someone else asked for takes its place. */
const LINGER_MS = 4000;

/** Shows the room that a game is in, or the way into one. */
export class RoomController implements ReactiveController {
  readonly navigator: RoomNavigator;

  readonly #host: RoomHost;
  readonly #table: RoomTable;
  readonly #hasPanels: () => boolean;
  readonly #form: RoomForm;
  readonly #lingering: TimedValue<true>;
  /** The room and its stage, as they were last drawn. */
  #drawn: { game?: RoomMatch; stage?: string } = {};
  #turn?: Turn;
  #askedRematchIn?: RoomMatch;

  constructor(host: RoomHost, table: RoomTable, { venue, hasPanels, chime }: Supplies) {
    this.#host = host;
    this.#table = table;
    this.#hasPanels = hasPanels;
    this.navigator = new RoomNavigator(host, table, venue);
    this.#form = new RoomForm(host, this.navigator.ownName);
    this.#lingering = new TimedValue(host);
    new TurnAlert(host, () => this.#turn, chime);
    host.addController(this);
  }

  hostUpdate(): void {
    const { navigator } = this;
    navigator.followProperties();
    if (navigator.game?.client.isGone) navigator.giveUp();
    this.#followStage();
    navigator.stay();
    if (!navigator.hasMissed) return;
    navigator.hasMissed = false;
    this.#form.amend({ problem: 'roomGone' });
    this.#actions.showRoom();
  }

  hostUpdated(): void {
    this.#followRematch();
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#followRematch();
  }

  props(words: Words): Partial<RoomScene> {
    const { game } = this.navigator;
    const { panel } = this.#table;
    const presence = game && this.#presenceIn(game);
    this.#turn = game && turnIn(game, words);
    return {
      ...(presence && insideScene(words, presence, this.#actions, panel !== undefined)),
      panel: panel?.name === 'room' ? this.#panel(words, presence) : undefined,
    };
  }

  readonly #actions: RoomActions = {
    amend: (change) => this.#form.amend(change),
    open: () => void this.#form.submit((name) => this.navigator.open(name)),
    join: () =>
      void this.#form.submit((name) => this.navigator.join(this.#client?.id ?? this.#form.value.code, name)),
    start: () => void this.#form.attempt(this.navigator.start()),
    leave: () => void this.navigator.leave(),
    share: (words) => void this.#share(words),
    addComputer: () =>
      this.#run(({ room, queue }) =>
        pendingMoves.addComputer(this.#form.value.level, room!, queue.waiting('addComputer', room!).length),
      ),
    remove: (key) => this.#run(() => pendingMoves.remove(key)),
    standIn: (seat) => {
      this.#table.actions.close();
      this.#run(({ room, you }) => pendingMoves.standIn(room!.members[seat].key, seat === you));
    },
    comeBack: () => void this.#form.attempt(this.#client!.comeBack()),
    rematch: () => {
      this.#askedRematchIn = this.navigator.game;
      this.#run(pendingMoves.rematch);
    },
    showRoom: () => this.#table.actions.show({ name: 'room' }),
  };

  get #client(): RoomClient | undefined {
    return this.navigator.game?.client;
  }

  get #link(): string {
    const page = addressWith(this.#host.ownerDocument.URL, CHALLENGE_PARAMETER);
    return addressWith(page, ROOM_PARAMETER, this.#client?.id);
  }

  /** The lobby opens by itself, and makes way for the game. */
  #followStage(): void {
    const { game } = this.navigator;
    const room = game?.client.room;
    const stage = room?.next ? 'rematch' : room?.status;
    const before = this.#drawn;
    this.#drawn = { game, stage };
    if (game !== before.game) this.#form.reset(this.navigator.ownName);
    else if (stage === before.stage) return;
    if (stage === 'lobby') this.#actions.showRoom();
    else if (before.stage === 'lobby' && this.#table.panel?.name === 'room') this.#table.actions.close();
    if (stage === 'rematch' && game?.hasJustEnded) this.#lingering.show(true, LINGER_MS);
    else this.#lingering.clear();
  }

  #presenceIn({ client, record, verdict }: RoomMatch): Presence {
    const { room, you, isConnected, wasRemoved, holder, queue } = client;
    return {
      room,
      record,
      you,
      isConnected,
      wasRemoved,
      breach: holder.credentials.breach,
      verdict,
      writing: room && queue.waiting('score', room)[0]?.box,
      isSeatKept: this.#host.persist && holder.isKept,
      link: this.#link,
    };
  }

  #panel(words: Words, presence: Presence | undefined): PanelContent {
    const [form, actions] = [this.#form.value, this.#actions];
    const title = words.say(presence ? 'room' : 'invite');
    if (!this.#hasPanels()) return { title, body: undefined };
    if (!presence)
      return {
        title,
        body: entranceView(words, form, actions, rulesView(words, this.#table.match.record.rules)),
      };
    const { room } = presence;
    if (room) return { title, key: room.id, body: lobbyView({ ...presence, words, room }, form, actions) };
    const body = html`<p role="status">${barText(words, presence).text}</p>
      <div class="buttons">${textButton(words, 'leave', actions.leave)}</div>`;
    return { title, body, isSmall: true };
  }

  #run(moveFor: (client: RoomClient) => PendingMove): void {
    const client = this.#client;
    if (client?.room) void this.#form.attempt(client.queue.add(moveFor(client)));
  }

  #followRematch(): void {
    const { game } = this.navigator;
    const next = game?.client.room?.next;
    if (!next) return;
    const isAsked = this.#askedRematchIn === game;
    // Nobody is led on to a server that was caught out.
    if (!isAsked && (!game.verdict || game.client.holder.credentials.breach)) return;
    const { room, you } = this.navigator.prepare(next).client;
    if (!room) return;
    const isReading = this.#table.panel !== undefined && this.#table.panel.name !== 'room';
    const isWaitedFor = you !== null && (room.status !== 'lobby' || you === room.host);
    if (isAsked || (!this.#lingering.value && (!isReading || isWaitedFor))) this.navigator.follow();
  }

  async #share(words: Words): Promise<void> {
    const message = { text: words.say('roomInvitation'), url: this.#link };
    if (!emit(this.#host, 'share', { ...message }, { cancelable: true })) return;
    const sent = await send(message);
    this.#form.amend({ sent });
    if (sent === 'byHand') this.#host.renderRoot.querySelector<HTMLElement>('.link')?.focus();
  }
}

function turnIn({ state, client }: RoomMatch, words: Words): Turn | undefined {
  const { phase, round, seat } = state;
  const isOwn = ['roll1', 'roll2', 'roll3', 'score'].includes(phase);
  return isOwn ? { name: `${client.id} ${round}`, seat, text: words.say('turnYou') } : undefined;
}
