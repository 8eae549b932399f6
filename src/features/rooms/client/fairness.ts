import { canCheckDice, checkDealtInRoom } from '../../../core/protocol/proof.js';
import type { ReadRoom } from '../../../core/protocol/room.js';
import type { SeatCredentials } from './seat-credentials.js';

/** What this browser can say of a finished game's dice. `unsalted` dice add up, but it had no share in them. */
export type Verdict = 'fair' | 'unsalted' | 'unchecked';

/** What a room adds to the things that its server is held to. */
export function valuesToRemember(
  credentials: SeatCredentials,
  room: ReadRoom,
  seat: number | null,
): Partial<SeatCredentials> {
  const hasOwnSalt = seat !== null && room.salts[seat] === credentials.salt;
  return {
    commitment: credentials.commitment ?? room.commitment,
    salted: hasOwnSalt ? credentials.salt : credentials.salted,
    salts: credentials.salts ?? (room.status === 'lobby' ? undefined : room.salts),
  };
}

/** How a room goes against what was seen before, if it does. */
export function contradiction(
  { commitment, salted, salts }: SeatCredentials,
  room: ReadRoom,
  seat: number | null,
) {
  if (room.commitment !== commitment) return 'the commitment is not the one first seen';
  if (salts && JSON.stringify(room.salts) !== JSON.stringify(salts))
    return 'the salts are not those seen at the start';
  const lacksOwnSalt = room.status !== 'lobby' && seat !== null && salted && room.salts[seat] !== salted;
  return lacksOwnSalt ? "this browser's salt was left out" : undefined;
}

/** Rejects if the dice do not follow from the secret. */
export async function verdictOn(room: ReadRoom, { salted }: SeatCredentials): Promise<Verdict> {
  if (!canCheckDice()) return 'unchecked';
  await checkDealtInRoom(room);
  return salted && room.salts.includes(salted) ? 'fair' : 'unsalted';
}
