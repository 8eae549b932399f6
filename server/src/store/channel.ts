import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { logError } from '../log.js';
import type { ChangeListener } from './database.js';
import { PostgresClient } from './postgres-client.js';

const CHANNEL = 'generala_rooms';
const RECONNECT_MS = 1000;
/** A connection that only listens cannot tell silence from a quiet day, so it asks this often. */
const PING_MS = 5000;
/** A notification carries under 8,000 bytes. */
const IDS_AT_ONCE = 500;

/** How servers on one PostgreSQL tell each other which rooms changed. A word that is lost costs only time. */
export class Channel {
  readonly #config: pg.ClientConfig;
  readonly #name = randomUUID();
  readonly #unsent = new Set<string>();
  readonly #closing = new AbortController();
  #client?: pg.Client;
  #isListening = false;
  #isSending = false;

  constructor(config: pg.ClientConfig) {
    this.#config = config;
  }

  announce(id: string): void {
    if (!this.#isListening) return;
    this.#unsent.add(id);
    if (!this.#isSending) void this.#send();
  }

  listen(listener: ChangeListener): void {
    void this.#keepListening(listener);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#client?.end();
  }

  /** What is announced during one notification goes together in the next. */
  async #send(): Promise<void> {
    this.#isSending = true;
    while (this.#unsent.size) {
      const ids = [...this.#unsent].slice(0, IDS_AT_ONCE);
      for (const id of ids) this.#unsent.delete(id);
      await this.#client!.query('select pg_notify($1, $2)', [CHANNEL, [this.#name, ...ids].join()]).catch(
        (error) => logError('telling other servers', error),
      );
    }
    this.#isSending = false;
  }

  async #keepListening(listener: ChangeListener): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      try {
        await this.#listenUntilLost(listener);
      } catch (error) {
        // An outage is logged when it begins, not at each try.
        if (this.#isListening && !signal.aborted) logError('listening to other servers', error);
      }
      this.#isListening = false;
      await this.#client?.end();
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => {});
    }
  }

  #listenUntilLost(listener: ChangeListener): Promise<void> {
    const client = (this.#client = new PostgresClient(this.#config));
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...ids] = payload.split(',');
      if (sender !== this.#name) listener(ids);
    });
    const begin = async () => {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      this.#isListening = true;
      // What was said meanwhile is lost.
      listener();
    };
    let pinging: NodeJS.Timeout;
    return new Promise<void>((resolve, reject) => {
      client.on('error', reject).on('end', resolve);
      pinging = setInterval(() => void client.query('select 1').catch(reject), PING_MS);
      begin().catch(reject);
    }).finally(() => clearInterval(pinging));
  }
}
