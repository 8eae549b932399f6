import { check, complaint } from '../../core/check.js';
import { newRecord } from '../../core/game/record.js';
import { PERSON } from '../../core/game/table.js';
import { ROOM_PARAMETER, roomIdIn } from '../../core/protocol/room-id.js';
import { isRoomName, LONGEST_ROOM_NAME } from '../../core/protocol/room.js';
import { reportOnce } from '../../ui/base/events.js';
import { replaceParameter } from '../../ui/base/sharing.js';
import { RoomApi } from './client/api.js';
import type { Caller } from './client/line.js';
import { start } from './client/pending-moves.js';
import { RoomLine } from './client/room-line.js';
import { removeOldCredentials } from './client/seat-credentials.js';
import { parseText } from './last-room.js';
import { RoomMatch } from './room-match.js';
import type { RoomHost, RoomTable, Venue } from './supplies.js';

export class NoSuchCode extends Error {}

const OWN_NAME = 'room-name';

function idIn(code: unknown): string {
  const id = typeof code === 'string' && roomIdIn(code);
  if (!id) throw new NoSuchCode(complaint('a room', code, 'its code of twelve signs, or its link'));
  return id;
}

/** Takes a game into rooms and out again. */
export class RoomNavigator {
  /** The last room that was asked for does not exist. */
  hasMissed = false;

  readonly #host: RoomHost;
  readonly #table: RoomTable;
  readonly #venueNow: () => Venue | undefined;
  #venue?: Venue;
  #namedRoom?: string;
  #rematch?: RoomMatch;
  /** Counts comings and goings, so that a slow answer cannot undo a later one. */
  #steps = 0;

  constructor(host: RoomHost, table: RoomTable, venue: () => Venue | undefined) {
    this.#host = host;
    this.#table = table;
    this.#venueNow = venue;
  }

  get game(): RoomMatch | undefined {
    return this.#table.matches.remoteMatch;
  }

  /** The name under which this browser last took a seat. */
  get ownName(): string {
    return this.#table.storage.store.read(OWN_NAME, parseText) ?? '';
  }

  /** Goes where `server`, `room` and the page's address say, if they have changed. */
  followProperties(): void {
    const [venue, { room }] = [this.#venueNow(), this.#host];
    const isSameVenue = venue === this.#venue;
    if (isSameVenue && room === this.#namedRoom) return;
    this.#namedRoom = room;
    if (!isSameVenue) this.#show(undefined);
    this.#venue = venue;
    const code = room ?? (isSameVenue ? undefined : venue?.awaited);
    if (!venue || !code) return void this.leave();
    try {
      this.#enter(idIn(code));
    } catch (error) {
      this.hasMissed = true;
      reportOnce(this.#host, (error as Error).message);
    }
  }

  async open(name?: string): Promise<string> {
    const { rules } = this.#table.match.record;
    const joinResult = await this.#ask((api) => api.open(this.#takeName(name), rules));
    void this.leave();
    this.#enter(joinResult.room.id).client.admit(joinResult);
    return joinResult.room.id;
  }

  async join(code: string, name?: string): Promise<void> {
    const [id, ownName] = [idIn(code), this.#takeName(name)];
    const room = await this.#ask((api) => api.read(id));
    if (this.game?.client.id !== id) void this.leave();
    const { client } = this.#enter(id);
    client.receive(room);
    await client.join(ownName);
  }

  async start(): Promise<void> {
    const client = this.game?.client;
    if (!client?.room) throw new Error('the game is in no room');
    await client.queue.add(start(client.holder.credentials.salt));
  }

  /** The game on this device is back at once. It resolves when the server has been told, or could not be. */
  async leave(): Promise<void> {
    const client = this.game?.client;
    this.#steps++;
    if (!client) return;
    this.#venue?.lastRoom.noteLeft(client.id);
    replaceParameter(this.#host.ownerDocument, ROOM_PARAMETER);
    this.#show(undefined);
    await client.leave();
  }

  /** Leaves a room that turns out not to exist. */
  giveUp(): void {
    void this.leave();
    this.hasMissed = true;
  }

  /** Enters the rematch out of sight, so that this seat is there and salts its dice while the result is still read. */
  prepare(next: string): RoomMatch {
    const rematch = (this.#rematch ??= this.#gameIn(next));
    if (this.#host.isConnected) rematch.wake();
    else rematch.sleep();
    return rematch;
  }

  /** Brings that rematch into sight. */
  follow(): void {
    if (this.#rematch) this.#show(this.#rematch);
  }

  /** Makes a reload come back here. A new window does too, while the others count on this seat. */
  stay(): void {
    const client = this.game?.client;
    if (client?.room)
      this.#venue?.lastRoom.noteIn(client.id, client.you !== null && client.room.status !== 'over');
  }

  #takeName(given: unknown = this.ownName): string {
    check(isRoomName(given), 'a name', given, `text of at most ${LONGEST_ROOM_NAME} characters`);
    const name = given.trim();
    if (name) this.#table.storage.store.write(OWN_NAME, parseText, name);
    return name;
  }

  async #ask<Answer>(request: (api: RoomApi) => Promise<Answer>): Promise<Answer> {
    const step = ++this.#steps;
    const answer = await request(new RoomApi(this.#venue!.server));
    if (step !== this.#steps) throw new Error('the game went elsewhere before the room server answered');
    return answer;
  }

  #gameIn(id: string): RoomMatch {
    const { storage, match } = this.#table;
    const terms = {
      id,
      api: new RoomApi(this.#venue!.server),
      openLine: (caller: Caller) => new RoomLine(caller),
    };
    const blank = newRecord({
      rules: match.record.rules,
      seats: [{ ...PERSON, name: '…', remote: true }],
      seed: null,
    });
    removeOldCredentials(storage.store);
    return new RoomMatch(terms, storage, blank, () => this.#host.requestUpdate());
  }

  #enter(id: string): RoomMatch {
    const game = this.game?.client.id === id ? this.game : this.#gameIn(id);
    this.#show(game);
    return game;
  }

  #show(game: RoomMatch | undefined): void {
    this.#steps++;
    if (game === this.game) return;
    for (const left of [this.game, this.#rematch]) if (left !== game) left?.client.drop();
    this.#rematch = undefined;
    if (game) replaceParameter(this.#host.ownerDocument, ROOM_PARAMETER, game.client.id);
    this.#table.actions.close();
    this.#table.matches.receive(game);
  }
}
