import { turnOf } from '../../core/game/record.js';
import type { Member } from '../../core/protocol/room.js';
import type { Words } from '../../ui/texts/words.js';
import type { RoomProps, SeatProps } from './props.js';
import { spokenCode } from './room-code.js';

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

/** The one thing that matters most about the room. */
export function barText(words: Words, seat: SeatProps): { text: string; tone?: 'alarm' | 'offline' } {
  const { room, you, isConnected, violation } = seat;
  if (violation) return { text: words.say(VIOLATIONS[violation]), tone: 'alarm' };
  if (isConnected === false) return { text: words.say('roomReconnecting'), tone: 'offline' };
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
  if (you !== room.host) return words.say('roomAwaitsHost', { name: words.name(record.seats, room.host) });
  return words.say(record.seats.length > 1 ? 'roomMayStart' : 'roomAwaitsFriends');
}

/** Undefined where the usual sentences will do: in this browser's turn, and at the end. */
export function statusTexts(props: RoomProps): string[] | undefined {
  const { words, room, record, you } = props;
  if (room.status === 'lobby') return [lobbyText(props)];
  if (room.status === 'over') return room.next ? [words.say('roomRematchComing')] : undefined;
  if (you !== null && room.members[you].standIn) return [words.say('roomStoodInForYou')];
  const { seat } = turnOf(record);
  if (seat === you) return props.writing && [words.say('roomWriting', { box: props.writing })];
  const key = room.members[seat].standIn ? 'roomPlaysFor' : room.overdue ? 'roomOverdue' : 'turn';
  return [words.say(key, { name: words.name(record.seats, seat) })];
}

export function verdictTexts({ words, room, violation, verdict }: RoomProps): string[] {
  if (room.status !== 'over') return [];
  return [words.say(violation ? VIOLATIONS[violation] : verdict ? VERDICTS[verdict] : 'diceChecking')];
}
