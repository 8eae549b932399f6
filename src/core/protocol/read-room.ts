import { check, checkObject, checkOneOf, checkWhole, isList, within } from '../check.js';
import { readRecord } from '../game/read-record.js';
import { parseJson } from '../game/saved-json.js';
import { ROOM_STATUSES } from '../game/state.js';
import { replay } from '../rules/turns.js';
import { checkCommitment } from './commitment.js';
import { isRoomId } from './room-id.js';
import type { JoinResult, Member, ReadRoom } from './room.js';
import { isToken } from './token.js';

function readMember(member: unknown): Member {
  checkObject('a member', member);
  const { key, away, standIn } = member;
  check(typeof key === 'string', 'key', key, 'text');
  checkOneOf('away', away, [true, false]);
  checkOneOf('standIn', standIn, [true, false]);
  return { key, away, standIn };
}

/** Checks what a server sent, as data or as JSON text. The referee checks each play of its record. */
export function readRoom(sent: unknown): ReadRoom {
  const data = typeof sent === 'string' ? parseJson(sent) : sent;
  checkObject('a room', data);
  const { id, version, status, commitment, secret, salts, members, host, overdue, next } = data;
  const record = within('record', () => readRecord(data.record));
  const isBySeat = (list: unknown): list is unknown[] => isList(list) && list.length === record.seats.length;
  check(isRoomId(id), 'id', id, 'the id of a room');
  checkWhole('version', version, 0, Number.MAX_SAFE_INTEGER);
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
    next,
  };
}

export function readJoinResult(sent: unknown): JoinResult {
  checkObject('an admission', sent);
  const { seat, token } = sent;
  const room = readRoom(sent.room);
  checkWhole('seat', seat, 0, room.members.length - 1);
  if (!isToken(token)) throw new Error('token must be a short text');
  return { room, seat, token };
}
