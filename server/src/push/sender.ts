import { LRUCache } from 'lru-cache';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { generateRequestDetails, getVapidHeaders, type VapidKeys } from 'web-push';
import { Warnings } from '../http/warnings.js';
import { causeOf } from '../log.js';
import type { Store } from '../store/store.js';
import { claimDue, type Claimed } from './outbox.js';

const TIMEOUT_MS = 10_000;
/** Requests under way. It is what a sweep begins in the time that a silent service takes to fail. */
const MOST_AT_ONCE = 1000;
const STOPPING_MS = 2000;

/** A service wants to know who sends. That is the site that subscribed, and this where there is none. */
const NO_SITE = 'mailto:nobody@example.com';

/** `refused` is for good, and `gone` says that of the subscription. */
type Outcome = 'sent' | 'refused' | 'gone' | 'failed';

function outcomeOf(status: number): Outcome {
  if (status < 300) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  return status >= 500 || status === 408 || status === 429 ? 'failed' : 'refused';
}

/** Hands what is in the outbox to the browsers' push services. No request ever waits for it. */
export class Sender {
  readonly #store: Store;
  readonly #keys: () => Promise<VapidKeys>;
  readonly #isAllowed: (endpoint: string) => boolean;
  readonly #underWay = new Map<AbortController, Promise<void>>();
  readonly #warnings = new Warnings('sending a notification');
  /** Signing costs more than all the rest, and a signature holds for twelve hours. */
  readonly #signatures = new LRUCache<string, string>({ max: 1000, ttl: 3_600_000 });
  #isStopped = false;

  constructor(store: Store, keys: () => Promise<VapidKeys>, isAllowed: (endpoint: string) => boolean) {
    this.#store = store;
    this.#keys = keys;
    this.#isAllowed = isAllowed;
  }

  /** Begins to send some, and says how many. It does not wait for them, or one slow service would hold up the others. */
  async sendDue(limit: number): Promise<number> {
    const keys = await this.#keys();
    if (this.#underWay.size + limit > MOST_AT_ONCE) return 0;
    const claimed = await claimDue(this.#store, limit);
    for (const notification of claimed) {
      if (this.#isStopped) break;
      const request = new AbortController();
      const sending = this.#deliver(notification, keys, request);
      this.#underWay.set(
        request,
        sending.finally(() => this.#underWay.delete(request)),
      );
      await nextTurn();
    }
    return claimed.length;
  }

  /** One that is broken off may have arrived, and would then be sent twice, so they get a moment to finish. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.race([Promise.all(this.#underWay.values()), sleep(STOPPING_MS, undefined, { ref: false })]);
    for (const request of this.#underWay.keys()) request.abort();
  }

  async #deliver(notification: Claimed, keys: VapidKeys, request: AbortController): Promise<void> {
    const { id, subscription_id, endpoint } = notification;
    try {
      const outcome = await this.#send(notification, keys, request);
      if (outcome === 'failed') return;
      await this.#store.write((db) =>
        outcome === 'gone'
          ? db.deleteFrom('generala_subscriptions').where('id', '=', subscription_id).execute()
          : db.deleteFrom('generala_outbox').where('id', '=', id).execute(),
      );
    } catch (error) {
      // `fetch` keeps its reason in `cause`.
      if (!this.#isStopped) this.#warn(endpoint, causeOf((error as Error).cause ?? error));
    }
  }

  async #send(notification: Claimed, keys: VapidKeys, request: AbortController): Promise<Outcome> {
    const { endpoint, p256dh, auth, site, topic, message, expires_at } = notification;
    const TTL = Math.floor((Number(expires_at) - Date.now()) / 1000);
    // `PUSH_HOSTS` may have changed since the browser subscribed.
    if (TTL <= 0 || !this.#isAllowed(endpoint)) return 'refused';
    const signature = { Authorization: this.#signature(new URL(endpoint).origin, site ?? NO_SITE, keys) };
    const options = { TTL, topic, headers: signature };
    const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, message, options);
    const timer = setTimeout(() => request.abort(new Error('no answer')), TIMEOUT_MS);
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body: new Uint8Array(body),
      redirect: 'manual',
      signal: request.signal,
    }).finally(() => clearTimeout(timer));
    await response.body?.cancel();
    const outcome = outcomeOf(response.status);
    if (outcome === 'failed' || outcome === 'refused') this.#warn(endpoint, `status ${response.status}`);
    return outcome;
  }

  #signature(service: string, sender: string, { publicKey, privateKey }: VapidKeys): string {
    const key = `${service} ${sender}`;
    const known = this.#signatures.get(key);
    if (known) return known;
    const { Authorization } = getVapidHeaders(service, sender, publicKey, privateKey, 'aes128gcm');
    this.#signatures.set(key, Authorization);
    return Authorization;
  }

  /** The rest of an endpoint is a secret. */
  #warn(endpoint: string, cause: string): void {
    this.#warnings.log(`${new URL(endpoint).host}: ${cause}`);
  }
}
