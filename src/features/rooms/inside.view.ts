import { html } from 'lit';
import { turnOf } from '../../core/game/record.js';
import type { Words } from '../../ui/texts/words.js';
import { textButton } from '../../ui/views/buttons.js';
import { roomBar } from './bar.view.js';
import type { Inside, Presence, RoomActions } from './room-scene.js';
import type { RoomScene } from './scene.js';
import { barText, statusTexts, verdictTexts } from './wording.js';

/** The main button has nothing to roll while others play, so it offers what the room is waiting for. */
function actionOf({ words, room, record, you }: Inside, actions: RoomActions) {
  const { seat } = turnOf(record);
  if (room.status === 'lobby') return { label: words.say('roomLobby'), press: actions.showRoom };
  if (you === null || room.status === 'over') return undefined;
  if (room.members[you].standIn) return { label: words.say('comeBack'), press: actions.comeBack };
  const isKeptWaiting = room.overdue && seat !== you;
  return isKeptWaiting ? { label: words.say('standIn'), press: () => actions.standIn(seat) } : undefined;
}

/** What a room puts on the table itself. */
export function insideScene(
  words: Words,
  presence: Presence,
  actions: RoomActions,
  isCovered: boolean,
): RoomScene {
  const { room, you } = presence;
  const inside = room && { ...presence, words, room };
  const { text, tone } = barText(words, presence);
  const canRematch = you !== null || room?.next;
  return {
    bar: roomBar(text, textButton(words, 'room', actions.showRoom), isCovered, tone),
    inside: {
      status: inside ? statusTexts(inside) : [words.say('roomConnecting')],
      verdict: inside ? verdictTexts(inside) : [],
      announcement: text,
      action: inside && actionOf(inside, actions),
      buttons: html`${canRematch ? textButton(words, 'roomRematch', actions.rematch, { classes: 'primary restarts', part: 'rematch' }) : ''}
      ${textButton(words, 'leave', actions.leave)}`,
    },
  };
}
