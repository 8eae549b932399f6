import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Store } from '../store/store.js';

/** If servers start together, all get the keys of the first. */
async function readOrMake(store: Store): Promise<VapidKeys> {
  const { publicKey, privateKey } = generateVAPIDKeys();
  await store.write((db) =>
    db
      .insertInto('generala_push_keys')
      .values({ id: 1, public_key: publicKey, private_key: privateKey })
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  return store.read((db) =>
    db
      .selectFrom('generala_push_keys')
      .select(['public_key as publicKey', 'private_key as privateKey'])
      .executeTakeFirstOrThrow(),
  );
}

/** Gives a function for the keys by which push services know this server. A subscription holds only for those. */
export function keysIn(store: Store): () => Promise<VapidKeys> {
  let keys: VapidKeys | undefined;
  return async () => (keys ??= await readOrMake(store));
}
