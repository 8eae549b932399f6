// Keeps the seats that this browser has stored in step with those that the server has for the player.
import { isRefused, Refused } from '../../../client/request.js';
import type { RoomSummary } from '../../../core/protocol/room-summary.js';
import type { Store } from '../../../storage/store.js';
import { awaitsResult, roomsIn } from '../seat-status.js';
import type { RoomApi } from './api.js';
import { CredentialStore, type SeatCredentials } from './seat-credentials.js';

/** A seat that was taken in a live room, or by an earlier release, has no player yet. */
export async function giveSeatsToPlayer(store: Store, api: RoomApi): Promise<void> {
  for (const id of roomsIn(store, api.server)) {
    const credentials = new CredentialStore(store, api.server, id);
    const { seat, hasPlayer, isLeaving, missingAt } = credentials.value;
    const isDue = awaitsResult(credentials.value) && !hasPlayer && !isLeaving && !missingAt;
    if (!isDue || !seat?.token || !(await api.hasSlowGames())) continue;
    try {
      await api.addToList(id, seat.token);
      credentials.amend({ hasPlayer: true });
    } catch (error) {
      // A seat that is refused goes on as this browser's alone.
      if (!(error instanceof Refused) || isRefused(error, 429)) throw error;
    }
  }
}

function changeFor(stored: SeatCredentials, room: RoomSummary | undefined): Partial<SeatCredentials> {
  // Its player has signed out here, and whoever comes next must not play it. It is back when they sign in.
  if (!room) return stored.isInMyGames ? { seat: undefined, isInMyGames: undefined } : {};
  return {
    seat: stored.seat?.token ? stored.seat : { key: room.key },
    hasPlayer: true,
    isInMyGames: (room.turnDays && room.status !== 'over') || undefined,
  };
}

/** Returns whether any has changed. */
export function storePlayersSeats(store: Store, server: string, rooms: RoomSummary[]): boolean {
  let hasChanged = false;
  for (const id of new Set([...roomsIn(store, server), ...rooms.map((room) => room.id)])) {
    const credentials = new CredentialStore(store, server, id);
    const stored = credentials.value;
    const change = changeFor(
      stored,
      rooms.find((room) => room.id === id),
    );
    const isNew = JSON.stringify({ ...stored, ...change }) !== JSON.stringify(stored);
    // Amending also notes the room as seen, which keeps a slow game's credentials however long it takes.
    if (isNew || change.isInMyGames) credentials.amend(change);
    hasChanged ||= isNew;
  }
  return hasChanged;
}
