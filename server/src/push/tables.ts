import type { Time } from '../store/database.js';

interface SubscriptionsTable {
  /** The hash of its endpoint. */
  id: string;
  player_id: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  /** The origin of the page that subscribed, if it is secure. */
  site: string | null;
  seen_at: Time;
}

/** A notification that has yet to reach one subscription's service. */
export interface OutboxTable {
  id: string;
  subscription_id: string;
  room_id: string;
  topic: string;
  due_at: Time;
  expires_at: Time;
  tries: number;
  message: string;
}

declare module '../store/database.js' {
  interface Schema {
    generala_push_keys: { id: number; public_key: string; private_key: string };
    generala_subscriptions: SubscriptionsTable;
    generala_outbox: OutboxTable;
  }
}
