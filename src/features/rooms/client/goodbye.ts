import { isRefused } from '../../../client/request.js';
import type { ReadRoom } from '../../../core/protocol/room.js';
import type { RoomApi } from './api.js';
import { peopleIn } from './pending-moves.js';
import type { CredentialStore } from './seat-credentials.js';

const TRIES = 3;

/** Gives up a seat in a live lobby, and keeps any other. It gives the room, or rejects with the goodbye still due. */
export async function sendGoodbye(api: RoomApi, id: string, credentials: CredentialStore): Promise<ReadRoom> {
  const { key } = credentials.value.seat!;
  for (let tries = 1; ; tries++) {
    try {
      let room = await api.attend(id, credentials, false);
      // The player may have come back meanwhile.
      if (room.status === 'lobby' && !room.turnDays && credentials.value.isLeaving) {
        if (peopleIn(room) > 1) room = await api.move(room, credentials, { type: 'remove', key });
        credentials.amend({ isClosed: true });
      }
      credentials.amend({ isLeaving: undefined });
      return room;
    } catch (error) {
      // The seat may be gone already, which the room will show.
      if (isRefused(error, 401)) return api.read(id);
      if (!isRefused(error, 409) || tries === TRIES) throw error;
    }
  }
}
