import { turnOf } from '../../../src/core/game/record.js';
import type { RoomNotification } from '../../../src/core/protocol/room-summary.js';
import { HEARTBEAT_MS } from '../../../src/core/protocol/room.js';
import type { Queries } from '../store/database.js';
import type { Store } from '../store/store.js';
import { isLooking, levelInTurn, peopleIn } from './presence.js';
import { reschedule, type RoomStore } from './room-store.js';
import type { Rooms } from './rooms.js';
import type { StoredRoom } from './stored-room.js';
import { summaryOf } from './summary.js';
import { COMPUTER_CHECK_MS, HOUR_MS } from './turn-clock.js';

const REMINDER_MS = 3 * HOUR_MS;

/** How long each kind is worth delivering. A reminder names its hours, and is soon untrue. */
const LIFETIMES_MS = { turn: 7 * 24 * HOUR_MS, reminder: HOUR_MS, result: 7 * 24 * HOUR_MS };

interface Notification {
  playerId: string;
  message: RoomNotification;
  expiresAt: number;
}

/** Stores these notifications in place of all that still wait for those rooms. It runs in a transaction. */
export type SetNotifications = (
  db: Queries,
  roomIds: string[],
  notifications: Notification[],
) => Promise<void>;

/** Whom to tell what, and when to look at the room again. */
interface Step {
  type?: RoomNotification['type'];
  seats?: number[];
  next: number | null;
}

/** A phone that is locked may say no goodbye, so whoever seems to be looking must be heard from after the end. */
function resultStep(room: StoredRoom, now: number): Step {
  const { record, holders, seenAt, movedAt } = room;
  const isInDoubt = (seat: number) =>
    seat !== turnOf(record).seat && isLooking(room, seat) && seenAt[holders[seat].key] < movedAt;
  if (peopleIn(room).some(isInDoubt)) return { next: now + HEARTBEAT_MS };
  return { type: 'result', seats: peopleIn(room).filter((seat) => !isLooking(room, seat)), next: null };
}

function stepFor(room: StoredRoom, now: number): Step {
  if (room.status === 'over') return resultStep(room, now);
  if (levelInTurn(room)) return { next: now + COMPUTER_CHECK_MS };
  const { seat, roll } = turnOf(room.record);
  // They may leave without playing, so the notification waits and is not dropped.
  if (isLooking(room, seat)) return { next: now + HEARTBEAT_MS };
  const endsAt = room.turnEndsAt!;
  const remindAt = endsAt - REMINDER_MS;
  // The room is due at `remindAt` only once the turn's own notification has been dealt with.
  if (room.dueAt! >= remindAt) return { type: 'reminder', seats: now < endsAt ? [seat] : [], next: null };
  return { type: 'turn', seats: roll ? [] : [seat], next: now < endsAt ? remindAt : null };
}

const notificationsOf = (room: StoredRoom, { type, seats = [] }: Step, now: number): Notification[] =>
  seats.flatMap((seat) => {
    const playerId = room.owners[room.holders[seat].key]?.playerId;
    if (!playerId || !type) return [];
    return { playerId, message: { type, room: summaryOf(room, seat) }, expiresAt: now + LIFETIMES_MS[type] };
  });

interface DueRoomsDeps {
  store: Store;
  roomStore: RoomStore;
  rooms: Rooms;
  setNotifications: SetNotifications;
}

/**
 * Does what is due in slow rooms, and says how many there were. A move stores its room's due time with itself, and this
 * changes that time in one transaction with the notifications. So a kill loses none, and two servers make each once.
 */
export async function attendDueRooms(
  { store, roomStore, rooms, setNotifications }: DueRoomsDeps,
  limit: number,
): Promise<number> {
  const ids = await roomStore.dueIds(limit);
  if (!ids.length) return 0;
  // Reading a room sets its computer going.
  const read = await rooms.readAll(ids);
  const now = Date.now();
  const due = read.filter(({ dueAt }) => dueAt !== null && dueAt <= now);
  await store.transact(async (db) => {
    const [claimed, notifications]: [string[], Notification[]] = [[], []];
    for (const room of due) {
      const step = stepFor(room, now);
      if (!(await reschedule(db, room, step.next))) continue;
      claimed.push(room.id);
      notifications.push(...notificationsOf(room, step, now));
    }
    if (claimed.length) await setNotifications(db, claimed, notifications);
  });
  return ids.length;
}
