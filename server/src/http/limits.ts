import { refuseUnless } from '../refusal.js';

/** Twelve people at one address, with a few tabs each, stay far below these. */
const ROOMS_AN_HOUR = 120;
const STREAMS = 100;

/** Counts by address, and forgets them all when its time is up, so that it cannot grow for good. */
class Counter {
  readonly #counts = new Map<string, number>();

  constructor(period: number) {
    setInterval(() => this.#counts.clear(), period).unref();
  }

  add(address: string): number {
    const count = (this.#counts.get(address) ?? 0) + 1;
    this.#counts.set(address, count);
    return count;
  }
}

/** What one address may ask of this process. Each method throws a `Refusal` past its limit. */
export class Limits {
  readonly #requestsAMinute: number;
  readonly #requests = new Counter(60_000);
  readonly #rooms = new Counter(3_600_000);
  readonly #streams = new Map<string, number>();

  /** With 0 there is no limit of any kind. */
  constructor(requestsAMinute: number) {
    this.#requestsAMinute = requestsAMinute;
  }

  countRequest(address: string): void {
    this.#hold(this.#requests.add(address), this.#requestsAMinute, 'requests a minute');
  }

  countRoom(address: string): void {
    this.#hold(this.#rooms.add(address), ROOMS_AN_HOUR, 'rooms an hour');
  }

  /** Returns what to call when the stream has closed. */
  countStream(address: string): () => void {
    const open = (this.#streams.get(address) ?? 0) + 1;
    this.#hold(open, STREAMS, 'open streams');
    this.#streams.set(address, open);
    return () => {
      const left = this.#streams.get(address)! - 1;
      if (left) this.#streams.set(address, left);
      else this.#streams.delete(address);
    };
  }

  #hold(count: number, limit: number, what: string): void {
    refuseUnless(
      !this.#requestsAMinute || count <= limit,
      'request_limit',
      `over ${limit} ${what} from this address`,
    );
  }
}
