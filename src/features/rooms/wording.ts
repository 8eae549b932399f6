import { isRefused, isRefusedFor, Refused, WrongAddress } from '../../client/request.js';
import { turnOf } from '../../core/game/record.js';
import type { Member } from '../../core/protocol/room.js';
import { MOST_SLOW_GAMES } from '../../core/protocol/slow.js';
import type { TextKey } from '../../ui/texts/strings.js';
import type { Words } from '../../ui/texts/words.js';
import { spokenCode } from '../../ui/views/code-field.js';
import type { RoomProps, SeatProps } from './props.js';
import { reactionTexts } from './reaction-wording.js';
import { NoSuchCode } from './room-code.js';

const VERDICTS = { fair: 'diceFair', unsalted: 'diceUnsalted', unchecked: 'diceUnchecked' } as const;
const VIOLATIONS = { dice: 'diceForged', moves: 'movesForged' } as const;

/** More names than this are counted, so that the bar keeps its height. */
const MOST_NAMES = 2;

function othersWho(
  { words, room, record, you }: RoomProps,
  key: 'roomAway' | 'roomStoodIn',
  is: (member: Member) => boolean,
) {
  const seats = [...room.members.keys()].filter((seat) => seat !== you && is(room.members[seat]));
  if (!seats.length) return [];
  const count = seats.length;
  const names =
    count > MOST_NAMES
      ? words.say('roomPeople', { count })
      : words.list(seats.map((seat) => words.name(record.seats, seat)));
  return [words.say(key, { names, count })];
}

/** What to tell the player of a failed request. Their connection is blamed only if the browser knows it to be down. */
export function problemOf(error: unknown): TextKey {
  if (error instanceof NoSuchCode) return 'roomBadCode';
  if (error instanceof WrongAddress) return 'roomWrongAddress';
  if (isRefusedFor(error, 'too_many_rooms')) return 'roomTooMany';
  if (isRefused(error, 404)) return 'roomGone';
  if (isRefused(error, 429)) return 'roomBusy';
  if (error instanceof Refused) return 'roomRefused';
  return navigator.onLine ? 'roomUnreachable' : 'roomOffline';
}

export const problemText = (words: Words, problem: TextKey): string =>
  problem === 'roomOffline'
    ? words.sayCase(problem, 'roomUnreachable')
    : words.say(problem, { most: MOST_SLOW_GAMES });

/** The same in few words, while the room is being asked for again. */
export function retryText(words: Words, problem: TextKey): string {
  if (problem === 'roomOffline') return words.say('roomReconnecting');
  return words.sayCase(problem === 'roomBusy' ? 'roomRetryingBusy' : 'roomRetrying', 'roomReconnecting');
}

/** Until the server has sent the room. */
export const connectionText = (words: Words, { problem }: SeatProps): string =>
  problemText(words, problem ?? 'roomConnecting');

export const seatText = (words: Words, { isSeatSaved }: SeatProps): string =>
  words.say(isSeatSaved ? 'roomSeatKept' : 'roomSeatUnkept');

/** In whole days, rounded down, and in the last two by the hour. */
export function timeLeftText(words: Words, hours: number): string {
  if (hours >= 48) return words.say('daysLeft', { count: Math.floor(hours / 24) });
  return hours > 1 ? words.say('hoursLeft', { count: hours }) : words.say(hours ? 'lastHour' : 'timeIsUp');
}

function turnTimeTexts({ words, room: { hoursLeft }, record, you }: RoomProps): string[] {
  if (typeof hoursLeft !== 'number') return [];
  const [time, { seat }] = [timeLeftText(words, hoursLeft), turnOf(record)];
  return [seat === you ? time : words.say('othersTime', { name: words.name(record.seats, seat), time })];
}

/** The one thing that matters most about the room. */
export function barText(words: Words, seat: SeatProps): { text: string; tone?: 'alarm' | 'offline' } {
  const { room, you, problem, violation } = seat;
  // A warning stays for good, so it can wait for the connection.
  if (problem) return { text: retryText(words, problem), tone: 'offline' };
  if (violation) return { text: words.say(VIOLATIONS[violation]), tone: 'alarm' };
  if (!room) return { text: words.say('roomConnecting') };
  const props = { ...seat, words, room };
  const notes = [
    ...(you === null ? [words.say(seat.isSignedOut ? 'roomSignedOut' : 'roomWatching')] : []),
    ...reactionTexts(words, room, seat.record).slice(0, 1),
    ...turnTimeTexts(props),
    ...othersWho(props, 'roomAway', ({ away, standIn }) => away && !standIn && !room.next),
    ...(room.status === 'playing' ? othersWho(props, 'roomStoodIn', ({ standIn }) => standIn) : []),
  ];
  return { text: notes.slice(0, 2).join(' ') || words.say('roomNamed', { code: spokenCode(room.id) }) };
}

export function lobbyText({ words, room, record, you }: RoomProps): string {
  const name = words.name(record.seats, room.host);
  if (you !== room.host)
    return words.sayCase(
      room.members[room.host].away ? 'roomAwaitsAbsentHost' : 'roomAwaitsHost',
      'roomAwaitsHost',
      { name },
    );
  if (room.turnDays) return words.say('roomMayStartLater');
  return words.say(record.seats.length > 1 ? 'roomMayStart' : 'roomAwaitsFriends');
}

/** Undefined where the usual sentences will do: in this browser's turn, and at the end. */
export function statusTexts(props: RoomProps): string[] | undefined {
  const { words, room, record, you, rematchProblem } = props;
  if (room.status === 'lobby') return [lobbyText(props)];
  if (room.next) return [words.say('roomRematchComing')];
  if (room.status === 'over')
    return rematchProblem && [words.say('roomNoRematch'), words.say(rematchProblem)];
  if (you !== null && room.members[you].standIn) return [words.say('roomStoodInForYou')];
  const { seat } = turnOf(record);
  if (seat === you) return props.writing && [words.say('roomWriting', { box: props.writing })];
  const overdue = room.turnDays ? 'roomTimeIsUp' : 'roomOverdue';
  const key = room.members[seat].standIn ? 'roomPlaysFor' : room.overdue ? overdue : 'turn';
  return [words.say(key, { name: words.name(record.seats, seat) })];
}

export function verdictTexts({ words, room, violation, verdict, rematchProblem }: RoomProps): string[] {
  // The status line has no space for both, and the bar repeats a warning.
  if (room.status !== 'over' || (rematchProblem && !room.next)) return [];
  return [words.say(violation ? VIOLATIONS[violation] : verdict ? VERDICTS[verdict] : 'diceChecking')];
}
