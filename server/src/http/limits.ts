import { Refusal, type RefusalCause } from '../refusal.js';
import { KnownPlayers } from './known-players.js';

/** How many of a thing one address gets, and how many more for each player known there. */
export interface Limit {
  /** In the plural. */
  what: string;
  base: number;
  perPlayer: number;
  cause: RefusalCause;
}

/** All the players at one address may together ask this many times what one may. */
const PLAYERS_SHARE = 25;

/** Counts by key, and forgets them all when its time is up, so that it cannot grow for good. */
class Counter {
  readonly #counts = new Map<string, number>();
  #clearsAt = 0;

  constructor(period: number) {
    const clear = () => {
      this.#counts.clear();
      this.#clearsAt = performance.now() + period;
    };
    clear();
    setInterval(clear, period).unref();
  }

  get secondsLeft(): number {
    return Math.max(1, Math.ceil((this.#clearsAt - performance.now()) / 1000));
  }

  /** Returns false, and counts nothing, at the limit. */
  add(key: string, limit: number): boolean {
    const count = (this.#counts.get(key) ?? 0) + 1;
    if (count <= limit) this.#counts.set(key, count);
    return count <= limit;
  }
}

/**
 * What one address may ask of this process. A school or a mobile network puts hundreds of people behind one, so a
 * player whose token was found good is counted apart from the strangers there. Counting throws a `Refusal`
 * past a limit.
 */
export class Limits {
  readonly #requestsAMinute: number;
  readonly #players = new KnownPlayers();
  readonly #requests = new Counter(60_000);

  /** With 0 there is no limit of any kind. */
  constructor(requestsAMinute: number) {
    this.#requestsAMinute = requestsAMinute;
  }

  /** The token has been found to be a seat's or a player's. */
  recognise(address: string, token: string): void {
    if (this.#requestsAMinute) this.#players.add(address, token);
  }

  countRequest(address: string, token?: string): void {
    const count = (key: string, limit: number, whose: string) =>
      this.#count(this.#requests, key, limit, 'request_limit', `requests a minute from ${whose}`);
    if (!token || !this.#players.has(address, token))
      return count(`strangers ${address}`, this.#requestsAMinute, 'this address');
    count(`player ${token}`, this.#requestsAMinute, 'this player');
    count(`players ${address}`, this.#requestsAMinute * PLAYERS_SHARE, 'the players at this address');
  }

  /** Gives a function that counts one more of something that an address makes. */
  hourly(limit: Limit): (address: string) => void {
    const counter = new Counter(3_600_000);
    const what = `${limit.what} an hour from this address`;
    return (address) => this.#count(counter, address, this.#limitAt(address, limit), limit.cause, what);
  }

  /** The same for something that stays open. Counting one gives what to call when it has closed. */
  atOnce(limit: Limit): (address: string) => () => void {
    const counts = new Map<string, number>();
    return (address) => {
      const open = (counts.get(address) ?? 0) + 1;
      const most = this.#limitAt(address, limit);
      if (this.#requestsAMinute && open > most)
        throw new Refusal(limit.cause, `over ${most} open ${limit.what} from this address`);
      counts.set(address, open);
      return () => {
        const left = counts.get(address)! - 1;
        if (left) counts.set(address, left);
        else counts.delete(address);
      };
    };
  }

  #limitAt(address: string, { base, perPlayer }: Limit): number {
    return base + perPlayer * this.#players.countAt(address);
  }

  #count(counter: Counter, key: string, limit: number, cause: RefusalCause, what: string): void {
    if (this.#requestsAMinute && !counter.add(key, limit))
      throw new Refusal(cause, `over ${limit} ${what}`, counter.secondsLeft);
  }
}
