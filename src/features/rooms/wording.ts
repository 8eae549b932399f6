import { isRefused, Refused, WrongAddress } from '../../client/request.js';
import { turnOf } from '../../core/game/record.js';
import type { Member } from '../../core/protocol/room.js';
import type { TextKey } from '../../ui/texts/strings.js';
import type { Words } from '../../ui/texts/words.js';
import type { RoomProps, SeatProps } from './props.js';
import { NoSuchCode, spokenCode } from './room-code.js';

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
  if (isRefused(error, 404)) return 'roomGone';
  if (isRefused(error, 429)) return 'roomBusy';
  if (error instanceof Refused) return 'roomRefused';
  return navigator.onLine ? 'roomUnreachable' : 'roomOffline';
}

export const problemText = (words: Words, problem: TextKey): string =>
  problem === 'roomOffline' ? words.sayCase(problem, 'roomUnreachable') : words.say(problem);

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

/** The one thing that matters most about the room. */
export function barText(words: Words, seat: SeatProps): { text: string; tone?: 'alarm' | 'offline' } {
  const { room, you, problem, violation } = seat;
  // A warning stays for good, so it can wait for the connection.
  if (problem) return { text: retryText(words, problem), tone: 'offline' };
  if (violation) return { text: words.say(VIOLATIONS[violation]), tone: 'alarm' };
  if (!room) return { text: words.say('roomConnecting') };
  const props = { ...seat, words, room };
  const notes = [
    ...(you === null ? [words.say('roomWatching')] : []),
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
  const key = room.members[seat].standIn ? 'roomPlaysFor' : room.overdue ? 'roomOverdue' : 'turn';
  return [words.say(key, { name: words.name(record.seats, seat) })];
}

export function verdictTexts({ words, room, violation, verdict, rematchProblem }: RoomProps): string[] {
  // The status line has no space for both, and the bar repeats a warning.
  if (room.status !== 'over' || (rematchProblem && !room.next)) return [];
  return [words.say(violation ? VIOLATIONS[violation] : verdict ? VERDICTS[verdict] : 'diceChecking')];
}
