/** Longer than a phone is silent while it plays, and than a hidden tab's timers wait. */
const KNOWN_MS = 5 * 60_000;
const SWEEP_MS = 60_000;

/** Anyone can make players, so the limits that grow with them stop growing here. */
const MOST_AT_ONE_ADDRESS = 500;

/** The tokens that were lately found good, by the address that they came from. */
export class KnownPlayers {
  /** With the time at which each was last used. */
  readonly #byAddress = new Map<string, Map<string, number>>();

  constructor() {
    setInterval(() => this.#forgetSilent(), SWEEP_MS).unref();
  }

  add(address: string, token: string): void {
    const players = this.#byAddress.get(address) ?? new Map<string, number>();
    this.#byAddress.set(address, players);
    if (players.size < MOST_AT_ONE_ADDRESS || players.has(token)) players.set(token, performance.now());
  }

  has(address: string, token: string): boolean {
    return this.#byAddress.get(address)?.has(token) ?? false;
  }

  countAt(address: string): number {
    return this.#byAddress.get(address)?.size ?? 0;
  }

  #forgetSilent(): void {
    const oldest = performance.now() - KNOWN_MS;
    for (const [address, players] of this.#byAddress) {
      for (const [token, usedAt] of players) if (usedAt < oldest) players.delete(token);
      if (!players.size) this.#byAddress.delete(address);
    }
  }
}
