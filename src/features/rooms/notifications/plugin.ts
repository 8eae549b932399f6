import { html, type ReactiveController } from 'lit';
import type { Player } from '../../../client/player.js';
import { messageOf } from '../../../core/check.js';
import { parseOneOf } from '../../../storage/store.js';
import { emit } from '../../../ui/base/events.js';
import { playerOf } from '../../../ui/base/player-controller.js';
import type { Panel, PanelContent } from '../../../ui/dialog/panel.js';
import type { GamePlugin, GameWidget, PanelAction } from '../../../ui/feature.js';
import type { GameProps } from '../../../ui/props.js';
import type { TextKey } from '../../../ui/texts/strings.js';
import { textButton, type Action } from '../../../ui/views/buttons.js';
import type { GameState } from '../../../core/game/state.js';
import type { RoomNavigator } from '../room-navigator.js';
import type { RoomSettings } from '../server-settings.js';
import { askPublicKey, canSubscribe, needsHomeScreen, subscribe, unsubscribe } from './subscription.js';

const BELL = 'M5 17c1.5-1.5 1.5-3.5 1.5-6a5.5 5.5 0 0 1 11 0c0 2.5 0 4.5 1.5 6zM10 20h4';

const CHOICE = 'notifications';
const parseChoice = parseOneOf('a choice', ['on', 'off']);

/** What has been learnt from the server for one player. */
interface Known {
  player: Player;
  publicKey?: string;
  subscriptionId?: string;
}

/** Offers notifications once a turn of a slow game has been played, and keeps the subscription the player's. */
export class NotificationsPlugin implements GamePlugin, ReactiveController {
  readonly #game: GameWidget<RoomSettings>;
  readonly #navigator: RoomNavigator;
  #known?: Known;
  /** What the last press has come to, unless it worked. */
  #press?: 'busy' | 'failed';

  constructor(game: GameWidget<RoomSettings>, navigator: RoomNavigator) {
    this.#game = game;
    this.#navigator = navigator;
    game.host.addController(this);
  }

  hostUpdated(): void {
    const { host } = this.#game;
    const isWanted = host.notifications && (this.#choice ?? this.#navigator.match?.client.room?.turnDays);
    const player = isWanted && this.#navigator.list.rooms?.length && playerOf(host);
    if (!player || player === this.#known?.player) return;
    // If that fails there is nothing to offer, and the next visit tries again.
    this.#renew((this.#known = { player })).catch(() => {});
  }

  panels(state: GameState): PanelAction[] {
    const isOffered = this.#isPossible && (this.#choice !== undefined || this.#hasPlayed(state));
    return [
      { name: 'notifications', label: 'notifications', icon: BELL, place: 'menu', order: 55, isOffered },
    ];
  }

  /** The main button asks, once. */
  actions(state: GameState): Action[] {
    if (!this.#isPossible || this.#choice || state.phase !== 'opponent' || !this.#hasPlayed(state)) return [];
    const run = () => {
      this.#choose('off');
      this.#game.showPanel('notifications');
    };
    return [
      { ...this.panels(state)[0], run },
      { name: 'notifications', label: 'notifyMe', place: 'main', order: 20, run },
    ];
  }

  panelContent({ name }: Panel, { words }: GameProps): PanelContent | undefined {
    if (name !== 'notifications') return undefined;
    const { close } = this.#game.dialog;
    const [text, canChange] = this.#message;
    const change = this.#isOn
      ? textButton(words, 'turnOff', () => this.#change(false), { part: 'notify' })
      : textButton(words, 'turnOn', () => this.#change(true), { classes: 'primary', part: 'notify' });
    const body = html`<p role="status">${words.say(text)}</p>
      <div class="buttons">
        ${textButton(words, canChange && !this.#isOn ? 'notNow' : 'close', close, { part: 'cancel' })}
        ${canChange ? change : ''}
      </div>`;
    return { title: words.say('notifications'), body, isSmall: true };
  }

  get #choice(): 'on' | 'off' | undefined {
    return this.#game.storage.store.read(CHOICE, parseChoice);
  }

  get #isPossible(): boolean {
    const hasKey = this.#game.host.notifications && this.#known?.publicKey !== undefined;
    return hasKey && (canSubscribe() || needsHomeScreen());
  }

  get #isOn(): boolean {
    return this.#choice === 'on' && canSubscribe() && Notification.permission === 'granted';
  }

  /** What to say, and whether a press can change it. */
  get #message(): [TextKey, boolean] {
    if (needsHomeScreen()) return ['notifyNeedsHomeScreen', false];
    if (Notification.permission === 'denied') return ['notifyBlocked', false];
    if (this.#press) return [this.#press === 'busy' ? 'notifyBusy' : 'notifyFailed', true];
    return [this.#isOn ? 'notifyIsOn' : 'notifyOffer', true];
  }

  #hasPlayed({ cards, room }: GameState): boolean {
    const isSlow = Boolean(this.#navigator.match?.client.room?.turnDays);
    return isSlow && typeof room?.you === 'number' && Object.keys(cards[room.you]).length > 0;
  }

  #choose(choice: 'on' | 'off'): void {
    this.#game.storage.store.write(CHOICE, parseChoice, choice);
  }

  /** A browser may replace its subscription, and a server forgets one when devices are signed out. */
  async #renew(known: Known): Promise<void> {
    known.publicKey = await askPublicKey(known.player.server);
    this.#game.host.requestUpdate();
    if (this.#isOn) known.subscriptionId = await subscribe(known.player, known.publicKey);
  }

  async #change(isWanted: boolean): Promise<void> {
    if (this.#press === 'busy') return;
    const { host } = this.#game;
    this.#press = 'busy';
    host.requestUpdate();
    try {
      await (isWanted ? this.#turnOn(this.#known!) : this.#turnOff(this.#known!));
      this.#press = undefined;
    } catch (error) {
      this.#press = 'failed';
      emit(host, 'error', { message: messageOf(error) });
    }
    host.requestUpdate();
  }

  async #turnOn(known: Known): Promise<void> {
    if ((await Notification.requestPermission()) !== 'granted') return;
    known.subscriptionId = await subscribe(known.player, known.publicKey!);
    if (!known.subscriptionId) throw new Error('the server does not know this player');
    this.#choose('on');
  }

  async #turnOff({ player, subscriptionId }: Known): Promise<void> {
    await unsubscribe(player, subscriptionId);
    this.#choose('off');
  }
}
