import { check, checkOneOf, complaint, messageOf } from '../../core/check.js';
import { newRecord } from '../../core/game/record.js';
import { PERSON } from '../../core/game/table.js';
import { isRoomName, LONGEST_ROOM_NAME } from '../../core/protocol/room.js';
import { TURN_DAYS, type TurnDays } from '../../core/protocol/slow.js';
import { emit, reportOnce } from '../../ui/base/events.js';
import {
  parameterOf,
  replaceParameter,
  ROOM_PARAMETER,
  scrollToLinked,
  setParameter,
} from '../../ui/base/page-address.js';
import { playerOf } from '../../ui/base/player-controller.js';
import type { GameWidget } from '../../ui/feature.js';
import { browserNetwork } from './browser-network.js';
import { RoomApi } from './client/api.js';
import { KeptSeats, type KeptSeat } from './kept-seats.js';
import { parseText } from './last-room.js';
import { NoSuchCode, roomIdIn } from './room-code.js';
import { RoomList } from './room-list.js';
import { RoomMatch } from './room-match.js';
import { seatStatusIn } from './seat-status.js';
import type { RoomSettings, ServerSettings } from './server-settings.js';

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
  readonly list: RoomList;

  readonly #game: GameWidget<RoomSettings>;
  readonly #serverNow: () => ServerSettings | undefined;
  #server?: ServerSettings;
  #api?: RoomApi;
  #keptSeats?: KeptSeats;
  #match?: RoomMatch;
  #namedRoom?: string;
  #rematch?: RoomMatch;
  /** Counts each entering and leaving, so that a slow answer cannot undo a later one. */
  #steps = 0;

  constructor(game: GameWidget<RoomSettings>, server: () => ServerSettings | undefined) {
    this.#game = game;
    this.#serverNow = server;
    this.list = new RoomList(game, {
      api: () => this.api,
      onSeats: () => {
        this.#keptSeats?.watch();
        this.#match?.client.followSeat();
      },
    });
  }

  /** There while the game has rooms. */
  get api(): RoomApi | undefined {
    const { host } = this.#game;
    const server = this.#serverNow()?.server;
    if (server !== this.#api?.server)
      this.#api = server ? new RoomApi(server, () => playerOf(host)!) : undefined;
    return this.#api;
  }

  /** The room on show, if the game is in one. */
  get match(): RoomMatch | undefined {
    return this.#match;
  }

  /** The seat to offer a way back to, while the game is in no room. */
  get keptSeat(): KeptSeat | undefined {
    return this.#match ? undefined : this.#keptSeats?.latest;
  }

  /** The name under which this browser last took a seat. */
  get ownName(): string {
    return this.#game.storage.store.read(OWN_NAME, parseText) ?? '';
  }

  /** Goes where `server`, `room` and the page's address say, if they have changed. */
  followProperties(): void {
    const [server, { room }] = [this.#serverNow(), this.#game.host];
    const isSameServer = server === this.#server;
    if (isSameServer && room === this.#namedRoom) return;
    this.#namedRoom = room;
    if (!isSameServer) this.#changeServer(server);
    const code = room ?? (isSameServer ? undefined : server?.awaited);
    if (!server || !code) return void this.leave();
    if (code === parameterOf(this.#game.host.ownerDocument, ROOM_PARAMETER)) scrollToLinked(this.#game.host);
    try {
      this.#enter(idIn(code));
    } catch (error) {
      this.hasMissed = true;
      reportOnce(this.#game.host, (error as Error).message);
    }
  }

  async open(name?: string, turnDays?: TurnDays | null): Promise<string> {
    checkOneOf('turnDays', turnDays ?? TURN_DAYS[0], TURN_DAYS);
    const { rules } = this.#game.match.record;
    const joinResult = await this.#ask((api) => api.open(this.#takeName(name), rules, turnDays ?? undefined));
    void this.leave();
    this.#enter(joinResult.room.id).client.admit(joinResult);
    return joinResult.room.id;
  }

  async join(code: string, name?: string): Promise<void> {
    const [id, ownName] = [idIn(code), this.#takeName(name)];
    const room = await this.#ask(async (api) => {
      // The player may have a seat there from another device.
      if (!seatStatusIn(this.#game.storage.store, api.server, id).seat) await this.list.refresh();
      return api.read(id);
    });
    if (this.#match?.client.id !== id) void this.leave();
    const { client } = this.#enter(id);
    client.receive(room);
    await client.join(ownName);
  }

  goBack(): void {
    if (this.keptSeat) this.#enter(this.keptSeat.id);
  }

  /** Changes one's own name in the lobby, and for later rooms. */
  rename(name: string): void {
    const seat = this.#match?.client.you ?? null;
    if (seat !== null) this.#match!.play({ type: 'rename', seat, name: this.#takeName(name) });
  }

  async start(): Promise<void> {
    const client = this.#match?.client;
    if (!client?.room) throw new Error('the game is in no room');
    await client.start();
  }

  /** The game on this device is back at once. It resolves when the server has been told, or could not be. */
  async leave(): Promise<void> {
    const client = this.#match?.client;
    this.#steps++;
    if (!client) return;
    this.#server?.lastRoom.noteLeft(client.id);
    replaceParameter(this.#game.host.ownerDocument, ROOM_PARAMETER);
    const rematch = this.#rematch?.client;
    this.#show(undefined);
    rematch?.credentials.inheritSeatIn(client.room!);
    const left = rematch ? [rematch, client] : [client];
    for (const each of left) each.leave();
    await this.#keptSeats?.sayGoodbye(left.map(({ id }) => id));
  }

  /** Tells the page if what a press asked for fails, and resolves to the error. Leaving the room is no failure. */
  async attempt(work: Promise<unknown>): Promise<unknown> {
    const match = this.#match;
    try {
      await work;
      return undefined;
    } catch (error) {
      if (match === this.#match) emit(this.#game.host, 'error', { message: messageOf(error) });
      return error;
    }
  }

  /** Steps out of a room that is not found. Its seat and its link stay, as the server may have the wrong database. */
  giveUp(): void {
    const { id, credentials } = this.#match!.client;
    const { lastRoom } = this.#server!;
    const { at, missingAt = Date.now() } = credentials.value;
    if (at) credentials.amend({ missingAt });
    else if (lastRoom.room === id) lastRoom.noteLeft(id);
    this.#show(undefined);
    this.#keptSeats?.watch();
    this.hasMissed = true;
  }

  /** Enters the rematch out of sight, so that this seat is there and salts its dice while the result is still read. */
  prepare(next: string): RoomMatch {
    const rematch = (this.#rematch ??= this.#matchIn(next));
    if (this.#game.host.isConnected) rematch.wake();
    else rematch.sleep();
    return rematch;
  }

  /** Brings that rematch into sight. */
  follow(): void {
    if (this.#rematch) this.#show(this.#rematch);
  }

  /** Whoever closes the page after their last turn has left, and is not to be dealt into a rematch. A slow room hears it in any turn. */
  signOff(): void {
    if (!this.#match?.hasPlayedLastTurn && !this.#match?.client.room?.turnDays) return;
    for (const match of [this.#match, this.#rematch]) match?.client.signOff();
  }

  /** Makes a reload come back here. A new window does too, while the others count on this seat. */
  remember(): void {
    const client = this.#match?.client;
    if (!client?.room) return;
    const { status, turnDays } = client.room;
    this.#server?.lastRoom.noteIn(client.id, client.you !== null && status !== 'over' && !turnDays);
  }

  #changeServer(settings: ServerSettings | undefined): void {
    const game = this.#game;
    this.#show(undefined);
    this.#server = settings;
    this.#keptSeats?.stop();
    this.#keptSeats =
      settings &&
      new KeptSeats(game.host, {
        api: this.api!,
        store: () => game.storage.store,
        isEntered: (id) => [this.#match, this.#rematch].some((match) => match?.client.id === id),
        matchIn: (id) => this.#matchIn(id),
        onFound: (id, isOpening) => {
          // Whoever has closed the note that it is missing may be playing here, and gets the way back instead.
          const isWaiting = isOpening
            ? !game.selection.config.isFromLink
            : game.dialog.first?.name === 'room';
          if (isWaiting && !this.#match && id === settings.lastRoom.room) this.#enter(id);
        },
      });
  }

  #takeName(given: unknown = this.ownName): string {
    check(isRoomName(given), 'a name', given, `text of at most ${LONGEST_ROOM_NAME} characters`);
    const name = given.trim();
    if (name) this.#game.storage.store.write(OWN_NAME, parseText, name);
    return name;
  }

  async #ask<Answer>(request: (api: RoomApi) => Promise<Answer>): Promise<Answer> {
    const step = ++this.#steps;
    const answer = await request(this.api!);
    if (step !== this.#steps) throw new Error('the game went elsewhere before the room server answered');
    return answer;
  }

  #matchIn(id: string): RoomMatch {
    const { storage, match } = this.#game;
    const deps = { id, api: this.api!, network: browserNetwork, findSeats: () => this.list.refresh() };
    const blank = newRecord({
      rules: match.record.rules,
      seats: [{ ...PERSON, name: '…', remote: true }],
      seed: null,
    });
    return new RoomMatch(deps, storage, blank, () => this.#game.host.requestUpdate());
  }

  #enter(id: string): RoomMatch {
    const match = this.#match?.client.id === id ? this.#match : this.#matchIn(id);
    const { credentials } = match.client;
    if (credentials.value.isLeaving) credentials.amend({ isLeaving: undefined });
    this.#show(match);
    return match;
  }

  #show(match: RoomMatch | undefined): void {
    this.#steps++;
    if (match === this.#match) return;
    for (const left of [this.#match, this.#rematch]) if (left !== match) left?.client.drop();
    this.#rematch = undefined;
    // Beside a challenge, only an address that names the room makes a reload come back to it.
    const note = this.#game.selection.config.isFromLink ? setParameter : replaceParameter;
    if (match) note(this.#game.host.ownerDocument, ROOM_PARAMETER, match.client.id);
    this.#game.dialog.close();
    this.#match = match;
    this.#game.settle();
  }
}
