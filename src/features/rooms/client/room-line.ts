import { HEARTBEAT_MS } from '../../../core/protocol/room.js';
import type { Caller, Line } from './line.js';

/** How often to ask while no stream tells. */
const POLL_MS = 4000;
const RETRY_MS = { first: 400, longest: 5000 };

/**
 * A stream while the page is in view, and pulses: they say that the seat is there, notice a stream that died in
 * silence, and stand in for it. A hidden page gives up its stream, since a browser has only six to a host.
 */
export class RoomLine implements Line {
  readonly #caller: Caller;
  readonly #closing = new AbortController();
  #stream?: { source: EventSource; version?: number };
  #timer?: ReturnType<typeof setTimeout>;
  /** Counts pulses, so that one which was overtaken decides nothing. */
  #pulses = 0;
  #failures = 0;
  #isArriving = true;

  constructor(caller: Caller) {
    this.#caller = caller;
    const { signal } = this.#closing;
    const onVisibility = () => {
      this.#isArriving = true;
      this.#dropStream();
      this.check();
    };
    document.addEventListener('visibilitychange', onVisibility, { signal });
    for (const type of ['online', 'offline']) addEventListener(type, () => this.check(), { signal });
    this.check();
  }

  check(): void {
    this.#pulseIn(0);
  }

  lose(cause?: unknown): void {
    this.#dropStream();
    const pause = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.#failures++);
    // Scattered, so that a server that comes back is not met by everyone at once.
    this.#pulseIn(pause * (0.5 + Math.random() / 2));
    this.#caller.setConnected(false, cause);
  }

  close(): void {
    this.#closing.abort();
    this.#cancelPulse();
    this.#dropStream();
  }

  #cancelPulse(): void {
    clearTimeout(this.#timer);
    this.#pulses++;
  }

  #pulseIn(milliseconds: number): void {
    this.#cancelPulse();
    if (!this.#closing.signal.aborted) this.#timer = setTimeout(() => void this.#pulse(), milliseconds);
  }

  async #pulse(): Promise<void> {
    const number = this.#pulses;
    const isArrival = this.#isArriving && !document.hidden;
    try {
      const version = await this.#caller.pulse(isArrival);
      if (number !== this.#pulses) return;
      if (isArrival) this.#isArriving = false;
      const isStreamInStep = this.#stream?.version === version;
      if (!isStreamInStep && !document.hidden) this.#openStream();
      if (isStreamInStep || document.hidden) this.#failures = 0;
      this.#pulseIn(isStreamInStep ? HEARTBEAT_MS : POLL_MS);
      this.#caller.setConnected(true);
    } catch (error) {
      if (number === this.#pulses) this.lose(error);
    }
  }

  /** `EventSource` would reconnect by itself, but not after a proxy's error page. */
  #openStream(): void {
    this.#dropStream();
    const source = new EventSource(this.#caller.events);
    const stream = (this.#stream = { source, version: undefined as number | undefined });
    source.onmessage = ({ data }: MessageEvent<string>) => {
      try {
        stream.version = this.#caller.hear(data);
      } catch (error) {
        this.lose(error);
      }
    };
    // A stream that never worked says nothing of the server, which has just answered a pulse.
    source.onerror = () => (stream.version === undefined ? this.#dropStream() : this.lose());
  }

  #dropStream(): void {
    this.#stream?.source.close();
    this.#stream = undefined;
  }
}
