import type { Selectable } from 'kysely';
import {
  DEVICE_CODE_LENGTH,
  DEVICE_CODE_MINUTES,
  deviceCodeIn,
  MOST_DEVICES,
} from '../../../src/core/protocol/device-code.js';
import type { NewGuest } from '../../../src/core/protocol/players.js';
import type { Accounts } from '../players/accounts.js';
import { addToken, insistOnToken, moveTokens, tokenHashesOf } from '../players/guest-tokens.js';
import { lockPlayer, type Player } from '../players/player.js';
import { refuseUnless } from '../refusal.js';
import { randomCode, sha256 } from '../secrets.js';
import type { Queries } from '../store/database.js';
import type { Store } from '../store/store.js';
import type { CodesTable } from './tables.js';

const CODES_KEPT = 5;

/** A guest, and the token of the device that asks. */
export interface Device {
  id: string;
  token: string;
}

function insistOnUsable(code: Selectable<CodesTable> | undefined): asserts code {
  refuseUnless(code, 'wrong_code', 'there is no such code');
  refuseUnless(!code.is_used, 'used_code', 'the code has been used');
  refuseUnless(Date.now() < Number(code.expires_at), 'expired_code', 'the code has expired');
}

/** Gives the guest whose code it is, locked. */
async function useCode(db: Queries, typed: string): Promise<Player> {
  const hash = sha256(deviceCodeIn(typed) ?? '');
  const finding = db.selectFrom('generala_device_codes').selectAll().where('code_hash', '=', hash);
  const code = await finding.executeTakeFirst();
  insistOnUsable(code);
  const guest = await lockPlayer(db, code.player_id);
  // Another device may have used it before the lock was got.
  insistOnUsable(await finding.executeTakeFirst());
  await db.updateTable('generala_device_codes').set({ is_used: 1 }).where('code_hash', '=', hash).execute();
  return guest;
}

/** Brings a guest's devices together, by codes that one shows and another is given. */
export class Devices {
  readonly #store: Store;
  readonly #accounts: Accounts;

  constructor(store: Store, accounts: Accounts) {
    this.#store = store;
    this.#accounts = accounts;
  }

  async count(guestId: string): Promise<number> {
    return (await this.#store.read((db) => tokenHashesOf(db, guestId))).length;
  }

  newCode({ id, token }: Device): Promise<string> {
    return this.#store.transact(async (db) => {
      await lockPlayer(db, id);
      await insistOnToken(db, id, token);
      const own = db.selectFrom('generala_device_codes').select('code_hash').where('player_id', '=', id);
      const kept = own.orderBy('expires_at', 'desc').limit(CODES_KEPT - 1);
      await db
        .deleteFrom('generala_device_codes')
        .where('player_id', '=', id)
        .where('code_hash', 'not in', kept)
        .execute();
      const code = randomCode(DEVICE_CODE_LENGTH);
      const expiresAt = Date.now() + DEVICE_CODE_MINUTES * 60_000;
      await db
        .insertInto('generala_device_codes')
        .values({ code_hash: sha256(code), player_id: id, expires_at: expiresAt, is_used: 0 })
        .execute();
      return code;
    });
  }

  /** A device that was a guest already brings along all that it had. It keeps its token, so a lost answer loses nothing. */
  link(code: string, own: Device | undefined): Promise<NewGuest> {
    return this.#store.transact(async (db) => {
      const heir = await useCode(db, code);
      if (own && own.id !== heir.id) {
        const guest = await lockPlayer(db, own.id);
        await insistOnToken(db, own.id, own.token);
        await moveTokens(db, guest.id, heir.id);
        await this.#accounts.merge(db, guest, heir);
      }
      const token = own?.token ?? (await addToken(db, heir.id));
      refuseUnless(
        (await tokenHashesOf(db, heir.id)).length <= MOST_DEVICES,
        'too_many_devices',
        `a guest can have ${MOST_DEVICES} devices: sign the others out first`,
      );
      return { player: { id: heir.id, name: heir.name }, token };
    });
  }
}
