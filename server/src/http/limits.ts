import { Refusal, type RefusalCause } from '../refusal.js';
import { KnownPlayers } from './known-players.js';

/** What an address gets, and how much more for each player known there. */
const ROOMS_AN_HOUR = { base: 120, perPlayer: 3 };
const STREAMS = { base: 100, perPlayer: 2 };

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
 * player whose token was found good is counted apart from the strangers there. Each `count` method throws a
 * `Refusal` past its limit.
 */
export class Limits {
  readonly #requestsAMinute: number;
  readonly #players = new KnownPlayers();
  readonly #requests = new Counter(60_000);
  readonly #rooms = new Counter(3_600_000);
  readonly #streams = new Map<string, number>();

  /** With 0 there is no limit of any kind. */
  constructor(requestsAMinute: number) {
    this.#requestsAMinute = requestsAMinute;
  }

  /** The token has been found to be a seat's. */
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

  countRoom(address: string): void {
    const limit = this.#limitAt(address, ROOMS_AN_HOUR);
    this.#count(this.#rooms, address, limit, 'room_limit', 'rooms an hour from this address');
  }

  /** Returns what to call when the stream has closed. */
  countStream(address: string): () => void {
    const open = (this.#streams.get(address) ?? 0) + 1;
    const limit = this.#limitAt(address, STREAMS);
    if (this.#requestsAMinute && open > limit)
      throw new Refusal('stream_limit', `over ${limit} open streams from this address`);
    this.#streams.set(address, open);
    return () => {
      const left = this.#streams.get(address)! - 1;
      if (left) this.#streams.set(address, left);
      else this.#streams.delete(address);
    };
  }

  #limitAt(address: string, { base, perPlayer }: typeof STREAMS): number {
    return base + perPlayer * this.#players.countAt(address);
  }

  #count(counter: Counter, key: string, limit: number, cause: RefusalCause, what: string): void {
    if (this.#requestsAMinute && !counter.add(key, limit))
      throw new Refusal(cause, `over ${limit} ${what}`, counter.secondsLeft);
  }
}
