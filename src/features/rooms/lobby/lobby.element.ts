import { Task, TaskStatus } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Rules } from '../../../core/rules/rules.js';
import { share } from '../../../ui/base/sharing.js';
import type { TextKey } from '../../../ui/texts/strings.js';
import { textButton } from '../../../ui/views/buttons.js';
import { PanelElement } from '../../../ui/widget/panel.element.js';
import type { PendingRoomMove } from '../client/pending-moves.js';
import * as pendingMoves from '../client/pending-moves.js';
import type { RoomClient } from '../client/room-client.js';
import type { SeatProps } from '../props.js';
import type { RoomNavigator } from '../room-navigator.js';
import { connectionText, problemOf } from '../wording.js';
import { joinView } from './join.view.js';
import { lobbyView } from './lobby.view.js';
import type { Form, LobbyActions } from './props.js';
import { rulesView } from './rules.view.js';

/** The panel of rooms: outside one it opens or joins a room, and inside it shows who is there. */
export class LobbyPanel extends PanelElement {
  @property({ attribute: false }) navigator!: RoomNavigator;
  /** There while the game is in a room. */
  @property({ attribute: false }) seat?: SeatProps;
  /** Those under which a new room would be opened. */
  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) firstProblem?: TextKey;
  @property({ attribute: false }) onLeave!: () => void;

  @state() private form!: Omit<Form, 'isBusy' | 'offersSlow'>;

  /** Asks for a seat. */
  readonly #entering = new Task<[Promise<unknown>], void>(this, {
    autoRun: false,
    task: ([work]) => this.#attempt(work),
  });

  readonly #offer = new Task(this, {
    args: () => [this.seat ? undefined : this.navigator.api] as const,
    task: async ([api]) => api?.hasSlowGames(),
  });

  protected override willUpdate(): void {
    this.form ??= { name: this.navigator.ownName, code: '', level: 'classic', problem: this.firstProblem };
  }

  protected override render(): TemplateResult {
    const { words, seat } = this;
    const actions = { ...this.#actions, showDevices: this.widget.possible('devices')?.run };
    const form = { ...this.form, isBusy: this.#isBusy, offersSlow: this.#offersSlow };
    if (!seat) return joinView(words, form, actions, rulesView(words, this.rules));
    if (seat.room) return lobbyView({ ...seat, words, room: seat.room }, form, actions);
    return html`<p role="status">${connectionText(words, seat)}</p>
      <div class="buttons">${textButton(words, 'leave', actions.leave)}</div>`;
  }

  readonly #actions: LobbyActions = {
    amend: (change) => (this.form = { ...this.form, problem: undefined, ...change }),
    open: () =>
      this.#enter((name) => this.navigator.open(name, this.#offersSlow ? this.form.turnDays : undefined)),
    join: () => this.#enter((name) => this.navigator.join(this.seat?.room?.id ?? this.form.code, name)),
    start: () => void this.#attempt(this.navigator.start()),
    leave: () => this.onLeave(),
    showMyGames: () => void this.widget.showPanel('my-games'),
    share: () => void this.#share(),
    addComputer: () =>
      this.#send(({ room, queue }) =>
        pendingMoves.addComputer(this.form.level, room!, queue.waiting('addComputer', room!).length),
      ),
    remove: (key) => this.#send(() => pendingMoves.remove(key)),
    editName: () => {
      const { record, you } = this.seat!;
      this.#actions.amend({ name: record.seats[you!].name, isRenaming: true });
      void this.#focus('.own-name');
    },
    saveName: () => {
      if (!this.#checkName()) return;
      this.navigator.rename(this.form.name);
      this.#actions.amend({ isRenaming: false });
      void this.#focus('[part~="button-change-name"]');
    },
    handOver: () => {
      this.widget.dialog.close();
      this.#send(({ room, you }) => pendingMoves.standIn(room!.members[you!].key, true));
    },
  };

  get #offersSlow(): boolean {
    return this.#offer.value !== false;
  }

  get #isBusy(): boolean {
    return this.#entering.status === TaskStatus.PENDING;
  }

  /** Once, however often it is pressed. */
  #enter(work: (name: string) => Promise<unknown>): void {
    if (!this.#isBusy && this.#checkName()) void this.#entering.run([work(this.form.name)]);
  }

  /** The others need a name to go by. */
  #checkName(): boolean {
    const hasName = this.form.name.trim() !== '';
    this.#actions.amend({ problem: hasName ? undefined : 'roomNeedsName' });
    if (!hasName) void this.#focus('.own-name');
    return hasName;
  }

  async #focus(selector: string): Promise<void> {
    await this.updateComplete;
    const control = this.querySelector<HTMLElement>(selector);
    control?.focus();
    // The focus alone may leave half of it under the footer.
    control?.scrollIntoView({ block: 'nearest' });
  }

  #send(moveFor: (client: RoomClient) => PendingRoomMove): void {
    const client = this.navigator.match?.client;
    if (client?.room) void this.#attempt(client.queue.add(moveFor(client)));
  }

  async #attempt(work: Promise<unknown>): Promise<void> {
    const error = await this.navigator.attempt(work);
    if (error) this.#actions.amend({ problem: problemOf(error) });
  }

  async #share(): Promise<void> {
    const sent = await share(this.widget.host, {
      text: this.words.say('roomInvitation'),
      url: this.seat!.link,
    });
    this.#actions.amend({ sent });
    if (sent === 'byHand') this.querySelector<HTMLElement>('.link')?.focus();
  }
}
