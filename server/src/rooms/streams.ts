import type { ServerResponse } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { logError } from '../log.js';
import type { StoredRoom } from './stored-room.js';
import { updatesOf, viewOf } from './view.js';

const HEADERS = {
  'content-type': 'text/event-stream',
  // nginx would otherwise hold messages back until its buffer is full.
  'x-accel-buffering': 'no',
};

/** Bytes that may wait for a reader, beyond what the system holds. */
const LARGEST_BACKLOG = 256_000;
const READ_AT_ONCE = 100;

/** With what it was last sent. */
interface Stream {
  response: ServerResponse;
  version: number;
  cursor: string;
  wantsUpdates: boolean;
}

type ReadRooms = (ids: readonly string[]) => Promise<StoredRoom[]>;

function write({ response }: Stream, text: string): void {
  if (response.writableLength > LARGEST_BACKLOG) response.destroy();
  else response.write(text);
}

/** The open event streams, which are all that a process holds. */
export class Streams {
  readonly #byRoom = new Map<string, Set<Stream>>();
  readonly #stale = new Set<string>();
  readonly #readRooms: ReadRooms;
  #isRefreshing = false;
  #isClosed = false;

  /** Whatever `readRooms` finds must come back through `show`. */
  constructor(readRooms: ReadRooms) {
    this.#readRooms = readRooms;
  }

  get count(): number {
    return [...this.#byRoom.values()].reduce((sum, { size }) => sum + size, 0);
  }

  /** Sends `room` at once, and each change after it: whole, or given a cursor as updates from there. */
  open(room: StoredRoom, response: ServerResponse, since?: string): void {
    response.writeHead(200, HEADERS);
    if (this.#isClosed || response.destroyed) return void response.end();
    const { id } = room;
    const stream = { response, version: 0, cursor: since ?? '', wantsUpdates: since !== undefined };
    const streams = this.#byRoom.get(id) ?? new Set();
    this.#byRoom.set(id, streams.add(stream));
    response.on('close', () => this.#forget(id, stream));
    this.show(room);
    // It may have changed since it was read.
    this.refresh([id]);
  }

  /** Sends a room to each of its streams that has not had it, or a later one. */
  show(room: StoredRoom): void {
    const streams = this.#byRoom.get(room.id);
    if (!streams) return;
    const { version } = room;
    const updates = updatesOf(room);
    const { cursor } = updates;
    let whole: string | undefined;
    for (const stream of streams) {
      if (version < stream.version || (version === stream.version && cursor === stream.cursor)) continue;
      const message = stream.wantsUpdates ? updates.since(stream.cursor) : (whole ??= viewOf(room));
      write(stream, `data: ${message}\n\n`);
      Object.assign(stream, { version, cursor });
    }
  }

  /** Reads these rooms again, or all, if they are watched. */
  refresh(ids: Iterable<string> = this.#byRoom.keys()): void {
    for (const id of ids) if (this.#byRoom.has(id)) this.#stale.add(id);
    if (!this.#isRefreshing) void this.#readStale();
  }

  /** Refreshes every room. The comment keeps proxies from dropping a silent stream, and finds dead ones. */
  keepUp(): void {
    for (const streams of this.#byRoom.values()) for (const stream of streams) write(stream, ':\n\n');
    this.refresh();
  }

  close(): void {
    this.#isClosed = true;
    this.#stale.clear();
    for (const id of this.#byRoom.keys()) this.#end(id);
  }

  async #readStale(): Promise<void> {
    this.#isRefreshing = true;
    try {
      while (this.#stale.size) {
        const ids = this.#takeStale();
        const found = new Set((await this.#readRooms(ids)).map(({ id }) => id));
        for (const id of ids) if (!found.has(id)) this.#end(id);
        await nextTurn();
      }
    } catch (error) {
      this.#stale.clear();
      logError('reading the watched rooms', error);
    }
    this.#isRefreshing = false;
  }

  #takeStale(): string[] {
    const ids: string[] = [];
    for (const id of this.#stale) {
      if (ids.length === READ_AT_ONCE) break;
      ids.push(id);
      this.#stale.delete(id);
    }
    return ids;
  }

  #end(id: string): void {
    for (const { response } of this.#byRoom.get(id) ?? []) response.end();
    this.#byRoom.delete(id);
  }

  #forget(id: string, stream: Stream): void {
    const streams = this.#byRoom.get(id);
    if (streams?.delete(stream) && !streams.size) this.#byRoom.delete(id);
  }
}
