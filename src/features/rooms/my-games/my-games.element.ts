import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { repeat } from 'lit/directives/repeat.js';
import { WrongAddress } from '../../../client/request.js';
import type { RoomSummary } from '../../../core/protocol/room-summary.js';
import { TimedValue } from '../../../ui/base/timed-value.js';
import type { TextKey } from '../../../ui/texts/strings.js';
import { textButton } from '../../../ui/views/buttons.js';
import { PanelElement } from '../../../ui/widget/panel.element.js';
import type { RoomNavigator } from '../room-navigator.js';
import { problemOf, problemText } from '../wording.js';
import { summaryView } from './summary.view.js';

/** People wait for their turn here. */
const REFRESH_MS = 10_000;

/** The player's rooms, each a press away. */
export class MyGamesPanel extends PanelElement {
  @property({ attribute: false }) navigator!: RoomNavigator;
  @property({ attribute: false }) rooms?: RoomSummary[];
  @property({ attribute: false }) failure?: unknown;

  /** Gives the error, if there is one. */
  readonly #entering = new Task<[string], unknown>(this, {
    autoRun: false,
    task: async ([id]) => {
      if (id === this.navigator.match?.client.id) return this.widget.dialog.close();
      return this.navigator.attempt(this.navigator.join(id));
    },
  });

  readonly #nextRefresh = new TimedValue<true>(this);

  protected override firstUpdated(): void {
    void this.navigator.list.refresh();
  }

  protected override updated(): void {
    const refresh = () => document.hidden || void this.navigator.list.refresh();
    if (this.isConnected && this.rooms?.length && !this.#nextRefresh.value)
      this.#nextRefresh.show(true, REFRESH_MS, refresh);
  }

  protected override render(): TemplateResult {
    const { words, rooms = [], widget } = this;
    const panelButton = (name: string, label: TextKey) => {
      const action = widget.possible(name);
      return action ? textButton(words, label, action.run) : nothing;
    };
    const rows = repeat(
      rooms,
      ({ id }) => id,
      (room) => html`<li>${summaryView(words, room, () => void this.#entering.run([room.id]))}</li>`,
    );
    return html`<div class="my-games">
      <div class="buttons">
        ${textButton(words, 'newRoom', this.#invite, { classes: 'primary' })}
        ${panelButton('devices', 'devices')}
      </div>
      ${
        rooms.length
          ? html`<ul>
              ${rows}
            </ul>`
          : nothing
      }
      <p role="status">${this.#note}</p>
    </div>`;
  }

  get #note(): string {
    const { words, rooms } = this;
    if (this.#entering.status === TaskStatus.PENDING) return words.say('roomConnecting');
    const error = this.#entering.value ?? this.failure;
    // An older server has rooms, but keeps no list of them.
    if (error instanceof WrongAddress) return words.say('myGamesUnkept');
    if (error) return `${problemText(words, problemOf(error))} ${rooms ? '' : words.say('myGamesKept')}`;
    return rooms?.length ? '' : words.say(rooms ? 'myGamesNone' : 'loading');
  }

  readonly #invite = (): void => {
    void this.navigator.leave();
    this.widget.showPanel('room');
  };
}
