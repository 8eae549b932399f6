import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { spokenCode } from '../../core/protocol/room-id.js';
import { ROOM_LEVELS, type RoomLevel } from '../../core/protocol/room.js';
import { MAX_SEATS } from '../../core/rules/position.js';
import { buttonParts, textButton } from '../../ui/views/buttons.js';
import { icon } from '../../ui/views/icons.js';
import { ownNameField, problemView } from './entrance.view.js';
import { qrView } from './qr.view.js';
import type { Form, Inside, RoomActions } from './room-scene.js';
import { rulesView } from './rules.view.js';
import { lobbyText } from './wording.js';

const isFull = ({ record }: Inside): boolean => record.seats.length === MAX_SEATS;

const runsLobby = ({ room, you }: Inside): boolean => room.status === 'lobby' && you === room.host;

function invitationView({ words, room, link }: Inside, { sent }: Form, actions: RoomActions): TemplateResult {
  const select = ({ target }: Event) => (target as HTMLInputElement).select();
  const outcome = sent === 'copied' ? 'roomCopied' : sent === 'byHand' ? 'roomCopyByHand' : undefined;
  return html`<div class="invitation">
      ${qrView(link, words.say('roomQr'))}
      <div>
        <small>${words.say(room.status === 'lobby' ? 'roomCode' : 'roomCodeToWatch')}</small>
        <p class="code" part="code">${spokenCode(room.id)}</p>
        <input class="link" readonly aria-label=${words.say('roomLink')} .value=${link} @focus=${select} />
        ${textButton(words, 'sendLink', () => actions.share(words))}
      </div>
    </div>
    <p role="status"><small>${outcome ? words.say(outcome) : ''}</small></p>`;
}

function memberView(inside: Inside, actions: RoomActions, seat: number): TemplateResult {
  const { words, room, record, you } = inside;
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
    ${runsLobby(inside) && seat !== you ? remover : nothing}
  </li>`;
}

function computerAdder({ words }: Inside, { level }: Form, actions: RoomActions): TemplateResult {
  const choose = ({ target }: Event) =>
    actions.amend({ level: (target as HTMLSelectElement).value as RoomLevel });
  return html`<div class="line">
    <select aria-label=${words.say('roomLevel')} @change=${choose}>
      ${ROOM_LEVELS.map((each) => html`<option value=${each} .selected=${each === level}>${words.say(each)}</option>`)}
    </select>
    ${textButton(words, 'addComputer', actions.addComputer)}
  </div>`;
}

function newcomerView(inside: Inside, form: Form, actions: RoomActions): TemplateResult {
  const { words, room, record, wasRemoved } = inside;
  const welcome = words.say('roomWelcome', { name: words.name(record.seats, room.host) });
  if (isFull(inside)) return html`<p class="problem">${words.say('roomFull')}</p>`;
  return html`${wasRemoved ? html`<p class="problem" role="alert">${words.say('roomRemoved')}</p>` : html`<p>${welcome}</p>`}
    <div class="line">
      ${ownNameField(words, form, actions, actions.join)}
      ${textButton(words, 'join', actions.join, { classes: 'primary' })}
    </div>`;
}

function footerView(inside: Inside, form: Form, actions: RoomActions): TemplateResult {
  const { words, room, record, you, isConnected } = inside;
  const isPlaying = room.status === 'playing' && you !== null;
  const state =
    room.status === 'lobby'
      ? lobbyText(inside)
      : isPlaying
        ? words.say(inside.isSeatKept ? 'roomSeatKept' : 'roomSeatUnkept')
        : '';
  // It is there from the first, so that nobody's arrival moves Leave.
  const starter = html`<button
    class="button primary"
    part=${buttonParts('start')}
    ?disabled=${record.seats.length < 2}
    @click=${actions.start}
  >
    ${words.say('start')}
  </button>`;
  const canHandOver = isPlaying && !room.members[you].standIn;
  return html`<div class="footer">
    <p role="status"><small>${isConnected === false ? words.say('roomReconnecting') : state}</small></p>
    ${problemView(words, { ...form, isBusy: false })}
    <div class="buttons">
      ${textButton(words, 'leave', actions.leave)} ${runsLobby(inside) ? starter : nothing}
      ${canHandOver ? textButton(words, 'playForMe', () => actions.standIn(you)) : nothing}
    </div>
  </div>`;
}

/** How to get in, who has come, and under which rules. It stays at hand during the game. */
export function lobbyView(inside: Inside, form: Form, actions: RoomActions): TemplateResult {
  const { words, room, record, you } = inside;
  const isNewcomer = room.status === 'lobby' && you === null;
  return html`<div class="lobby">
    <div>
      ${isNewcomer ? newcomerView(inside, form, actions) : invitationView(inside, form, actions)}
      <h3 id="members">${words.say('roomMembers', { count: record.seats.length, most: MAX_SEATS })}</h3>
      <div aria-live="polite">
        <ol class="members" aria-labelledby="members">
          ${repeat(
            room.members,
            ({ key }) => key,
            (_, seat) => memberView(inside, actions, seat),
          )}
        </ol>
      </div>
      ${runsLobby(inside) && !isFull(inside) ? computerAdder(inside, form, actions) : nothing}
      ${rulesView(words, record.rules)}
    </div>
    ${footerView(inside, form, actions)}
  </div>`;
}
