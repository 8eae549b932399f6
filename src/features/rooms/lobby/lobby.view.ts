import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ROOM_LEVELS, type RoomLevel } from '../../../core/protocol/room.js';
import { MAX_SEATS } from '../../../core/rules/position.js';
import { buttonParts, iconButton, textButton } from '../../../ui/views/buttons.js';
import { spokenCode } from '../../../ui/views/code-field.js';
import { icon } from '../../../ui/views/icons.js';
import { qrView } from '../../../ui/views/qr.view.js';
import type { RoomProps } from '../props.js';
import { lobbyText, retryText, seatText } from '../wording.js';
import { ownNameField, problemView } from './join.view.js';
import type { Form, LobbyActions } from './props.js';
import { rulesView } from './rules.view.js';

const PENCIL = 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3';

const isFull = ({ record }: RoomProps): boolean => record.seats.length === MAX_SEATS;

const runsLobby = ({ room, you }: RoomProps): boolean => room.status === 'lobby' && you === room.host;

function invitationView(
  { words, room, link }: RoomProps,
  { sent }: Form,
  actions: LobbyActions,
): TemplateResult {
  const select = ({ target }: Event) => (target as HTMLInputElement).select();
  const outcome = sent === 'copied' ? 'roomCopied' : sent === 'byHand' ? 'roomCopyByHand' : undefined;
  return html`<div class="invitation">
      ${qrView(link, words.say('roomQr'))}
      <div>
        <small>${words.say(room.status === 'lobby' ? 'roomCode' : 'roomCodeToWatch')}</small>
        <p class="code" part="code">${spokenCode(room.id)}</p>
        <input class="link" readonly aria-label=${words.say('roomLink')} .value=${link} @focus=${select} />
        ${textButton(words, 'sendLink', actions.share)}
      </div>
    </div>
    <p role="status"><small>${outcome ? words.say(outcome) : ''}</small></p>`;
}

function memberView(props: RoomProps, form: Form, actions: LobbyActions, seat: number): TemplateResult {
  const { words, room, record, you } = props;
  const canRename = room.status === 'lobby' && seat === you;
  if (canRename && form.isRenaming)
    return html`<li class="renaming" part="member">
      ${ownNameField(words, form, actions, actions.saveName)}
      ${textButton(words, 'saveName', actions.saveName)}
    </li>`;
  const { key, away, standIn } = room.members[seat];
  const { level } = record.seats[seat];
  const name = words.name(record.seats, seat);
  const notes = [
    level && words.say('memberComputer', { level: words.say(level) }),
    seat === you && words.say('memberYou'),
    room.status === 'lobby' && seat === room.host && words.say('memberHost'),
    away && words.say('memberAway'),
    room.status === 'playing' && standIn && words.say('memberStoodIn'),
  ];
  const remover = html`<button
    class="tool"
    part=${buttonParts('removeSeat')}
    aria-label=${words.say('memberRemove', { name })}
    @click=${() => actions.remove(key)}
  >
    ${icon('close')}
  </button>`;
  return html`<li class=${away ? 'away' : ''} part="member">
    <span><b>${name}</b> <small>${notes.filter(Boolean).join(' · ')}</small></span>
    ${runsLobby(props) && seat !== you ? remover : nothing}
    ${canRename ? iconButton(words, 'changeName', PENCIL, actions.editName) : nothing}
  </li>`;
}

function computerAdder({ words }: RoomProps, { level }: Form, actions: LobbyActions): TemplateResult {
  const choose = ({ target }: Event) =>
    actions.amend({ level: (target as HTMLSelectElement).value as RoomLevel });
  return html`<div class="line">
    <select aria-label=${words.say('roomLevel')} @change=${choose}>
      ${ROOM_LEVELS.map((each) => html`<option value=${each} .selected=${each === level}>${words.say(each)}</option>`)}
    </select>
    ${textButton(words, 'addComputer', actions.addComputer)}
  </div>`;
}

function newcomerView(props: RoomProps, form: Form, actions: LobbyActions): TemplateResult {
  const { words, room, record, wasRemoved } = props;
  const welcome = words.say('roomWelcome', { name: words.name(record.seats, room.host) });
  if (isFull(props)) return html`<p class="problem">${words.say('roomFull')}</p>`;
  return html`${wasRemoved ? html`<p class="problem" role="alert">${words.say('roomRemoved')}</p>` : html`<p>${welcome}</p>`}
    <div class="line">
      ${ownNameField(words, form, actions, actions.join)}
      ${textButton(words, 'join', actions.join, { classes: 'primary' })}
    </div>`;
}

function footerView(props: RoomProps, form: Form, actions: LobbyActions): TemplateResult {
  const { words, room, record, you, problem } = props;
  const isPlaying = room.status === 'playing' && you !== null;
  const state = room.status === 'lobby' ? lobbyText(props) : isPlaying ? seatText(words, props) : '';
  // It is there from the first, so that nobody's arrival moves Leave.
  const starter = html`<button
    class="button primary"
    part=${buttonParts('start')}
    ?disabled=${record.seats.length < 2}
    @click=${actions.start}
  >
    ${words.say('start')}
  </button>`;
  const isWaitingSlowly = room.turnDays && room.status === 'lobby' && you !== null;
  const canHandOver = isPlaying && !room.members[you].standIn;
  return html`<div class="footer">
    <p role="status"><small>${problem ? retryText(words, problem) : state}</small></p>
    ${problemView(words, { ...form, isBusy: false })}
    <div class="buttons">
      ${textButton(words, 'leave', actions.leave)}
      ${isWaitingSlowly ? textButton(words, 'myGames', actions.showMyGames) : nothing}
      ${runsLobby(props) ? starter : nothing}
      ${canHandOver ? textButton(words, 'playForMe', actions.handOver) : nothing}
    </div>
  </div>`;
}

/** How to get in, who has come, and under which rules. It stays at hand during the game. */
export function lobbyView(props: RoomProps, form: Form, actions: LobbyActions): TemplateResult {
  const { words, room, record, you } = props;
  const isNewcomer = room.status === 'lobby' && you === null;
  return html`<div class="lobby">
    <div>
      ${isNewcomer ? newcomerView(props, form, actions) : invitationView(props, form, actions)}
      ${room.turnDays ? html`<p>${words.say('roomIsSlow', { count: room.turnDays })}</p>` : nothing}
      <h3 id="members">${words.say('roomMembers', { count: record.seats.length, most: MAX_SEATS })}</h3>
      <div aria-live="polite">
        <ol class="members" aria-labelledby="members">
          ${repeat(
            room.members,
            ({ key }) => key,
            (_, seat) => memberView(props, form, actions, seat),
          )}
        </ol>
      </div>
      ${runsLobby(props) && !isFull(props) ? computerAdder(props, form, actions) : nothing}
      ${rulesView(words, record.rules)}
    </div>
    ${footerView(props, form, actions)}
  </div>`;
}
