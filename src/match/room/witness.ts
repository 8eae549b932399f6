import { canCheckDice, checkDealtInRoom } from '../../game/room/proof.js';
import type { ReadRoom } from '../../game/room/room.js';
import type { Ticket } from './ticket.js';

/** What this browser can say of a finished game's dice. `unsalted` dice add up, but it had no share in them. */
export type Verdict = 'fair' | 'unsalted' | 'unchecked';

/** What a room adds to the things that its server is held to. */
export function testimony(ticket: Ticket, room: ReadRoom, seat: number | null): Partial<Ticket> {
  const hasOwnSalt = seat !== null && room.salts[seat] === ticket.salt;
  return {
    commitment: ticket.commitment ?? room.commitment,
    salted: hasOwnSalt ? ticket.salt : ticket.salted,
    salts: ticket.salts ?? (room.status === 'lobby' ? undefined : room.salts),
  };
}

/** How a room goes against what was witnessed before, if it does. */
export function contradiction({ commitment, salted, salts }: Ticket, room: ReadRoom, seat: number | null) {
  if (room.commitment !== commitment) return 'the commitment is not the one first seen';
  if (salts && JSON.stringify(room.salts) !== JSON.stringify(salts))
    return 'the salts are not those seen at the start';
  const lacksOwnSalt = room.status !== 'lobby' && seat !== null && salted && room.salts[seat] !== salted;
  return lacksOwnSalt ? "this browser's salt was left out" : undefined;
}

/** Rejects if the dice do not follow from the secret. */
export async function verdictOn(room: ReadRoom, { salted }: Ticket): Promise<Verdict> {
  if (!canCheckDice()) return 'unchecked';
  await checkDealtInRoom(room);
  return salted && room.salts.includes(salted) ? 'fair' : 'unsalted';
}
