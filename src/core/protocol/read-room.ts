import { check, checkObject, checkOneOf, checkWhole, isList, within } from '../check.js';
import { readRecord } from '../game/read-record.js';
import { parseJson } from '../game/saved-json.js';
import { ROOM_STATUSES } from '../game/state.js';
import { ALL_BOXES } from '../rules/card.js';
import { replay } from '../rules/turns.js';
import { checkCommitment } from './commitment.js';
import { REACTIONS, type Reaction, type ReactionName } from './reactions.js';
import { isRoomId } from './room-id.js';
import type { JoinResult, Member, ReadRoom } from './room.js';
import { TURN_DAYS } from './slow.js';
import { isToken } from './token.js';

const ANY = Number.MAX_SAFE_INTEGER;

/** A newer server may know more of them, and those are left out. */
function readReaction(reaction: unknown): Pick<Member, 'reaction'> {
  if (reaction === undefined) return {};
  checkObject('a reaction', reaction);
  const { name, turn, count, version } = reaction;
  checkWhole('turn', turn, 0, ANY);
  checkWhole('count', count, 1, ANY);
  checkWhole('version', version, 0, ANY);
  const isKnown = REACTIONS.includes(name as ReactionName);
  return isKnown ? { reaction: { name, turn, count, version } as Reaction } : {};
}

/** The time that a room, or its summary, gives for turns. */
export function readTurnTime({ turnDays, hoursLeft }: Record<string, unknown>) {
  checkOneOf('turnDays', turnDays, [null, ...TURN_DAYS]);
  if (hoursLeft !== null) checkWhole('hoursLeft', hoursLeft, 0, ANY);
  return { turnDays, hoursLeft };
}

function readMember(member: unknown): Member {
  checkObject('a member', member);
  const { key, away, standIn, standInBoxes } = member;
  check(typeof key === 'string', 'key', key, 'text');
  checkOneOf('away', away, [true, false]);
  checkOneOf('standIn', standIn, [true, false]);
  const boxes = isList(standInBoxes) && {
    standInBoxes: ALL_BOXES.filter((box) => standInBoxes.includes(box)),
  };
  return { key, away, standIn, ...boxes, ...readReaction(member.reaction) };
}

/** Checks what a server sent, as data or as JSON text. The referee checks each play of its record. */
export function readRoom(sent: unknown): ReadRoom {
  const data = typeof sent === 'string' ? parseJson(sent) : sent;
  checkObject('a room', data);
  const { id, version, status, commitment, secret, salts, members, host, overdue, next } = data;
  const record = within('record', () => readRecord(data.record));
  const isBySeat = (list: unknown): list is unknown[] => isList(list) && list.length === record.seats.length;
  check(isRoomId(id), 'id', id, 'the id of a room');
  checkWhole('version', version, 0, ANY);
  checkOneOf('status', status, ROOM_STATUSES);
  const fitsRecord = replay(record).result
    ? status === 'over'
    : status === 'playing' || (status === 'lobby' && !record.turns.length);
  check(fitsRecord, 'status', status, 'that of its record');
  checkCommitment(commitment);
  check(secret === null || typeof secret === 'string', 'secret', secret, 'text or null');
  check(
    isBySeat(salts) && salts.every((salt) => typeof salt === 'string'),
    'salts',
    salts,
    'a text for each seat',
  );
  check(isBySeat(members), 'members', members, 'one for each seat');
  checkWhole('host', host, 0, members.length - 1);
  checkOneOf('overdue', overdue, [true, false]);
  check(next === null || (isRoomId(next) && next !== id), 'next', next, 'the id of another room, or null');
  return {
    id,
    version,
    status,
    record,
    commitment,
    secret,
    salts,
    members: members.map(readMember),
    host,
    overdue,
    ...(data.turnDays !== undefined && readTurnTime(data)),
    next,
  };
}

export function readJoinResult(sent: unknown): JoinResult {
  checkObject('an admission', sent);
  const { seat, token } = sent;
  const room = readRoom(sent.room);
  checkWhole('seat', seat, 0, room.members.length - 1);
  if (token !== null && !isToken(token)) throw new Error('token must be a short text');
  return { room, seat, token };
}
