import { checkObject } from '../core/check.js';
import { isToken } from '../core/protocol/token.js';
import { guestTokensIn, writeGuestToken } from '../storage/guests.js';
import type { Store } from '../storage/store.js';
import { ask, isRefusedFor, type Request } from './request.js';
import { jwtFrom, subjectOf, type UserToken } from './user-token.js';

function readGuestToken(sent: unknown): string {
  checkObject('a guest', sent);
  if (!isToken(sent.token)) throw new Error('token must be a short text');
  return sent.token;
}

/** What a new guest is wanted for. */
interface Purpose {
  forRooms?: true;
}

const ignore = (): void => {};

/**
 * One person on one server: a site's user, a guest, or a visitor who will be a guest once they need to be. When
 * someone else takes their place it ends, and all its requests fail, so that no answer reaches the wrong person.
 */
export class Player {
  readonly server: string;
  hasEnded = false;
  /** False if the guest that was made here would not outlast a reload. */
  isKept = true;

  readonly #store: Store;
  readonly #onEnd: () => void;
  #source: UserToken | undefined;
  /** The JWT, once a guest that was here has been handed over to its user. */
  #signingIn?: Promise<string | undefined>;
  /** The site's name for its user, or `null` for a guest. It is undefined until the page has said. */
  #subject?: string | null;
  #registering?: Promise<void>;
  /** The guest's token that the server has taken. */
  #accepted?: string;
  /** One that it does not know. That stays in storage until a new one is needed, as the database may be the wrong one. */
  #refused?: string;

  constructor(server: string, store: Store, userToken: UserToken | undefined, onEnd: () => void) {
    this.server = server;
    this.#store = store;
    this.#onEnd = onEnd;
    this.#source = userToken;
    if (typeof userToken !== 'function') this.#subject = subjectOf(userToken);
  }

  /** It is known to be so once a request has been answered. */
  get isUser(): boolean {
    return typeof this.#subject === 'string';
  }

  /** Takes in the page's `user-token` and what other windows have stored. It ends if they tell of someone else. */
  follow(userToken: UserToken | undefined): void {
    if (this.#accepted && this.#accepted !== this.#guestToken) this.end();
    if (userToken === this.#source) return;
    this.#source = userToken;
    this.#signingIn = undefined;
    if (typeof userToken === 'function') this.#jwt().catch(ignore);
    else this.#expect(subjectOf(userToken));
  }

  /** A request as this player, who is made a guest first if they are nobody yet. A server may admit guests only `forRooms`. */
  async ask<Answer>(path: string, request: Request<Answer>, purpose: Purpose = {}): Promise<Answer> {
    const known = await this.#askIfKnown(path, request);
    if (known) return known.answer;
    await (this.#registering ??= this.#register(purpose).finally(() => (this.#registering = undefined)));
    return this.#askAsGuest(path, request);
  }

  /** The same, but it gives undefined for someone whom the server does not know. */
  async askIfKnown<Answer>(path: string, request: Request<Answer>): Promise<Answer | undefined> {
    return (await this.#askIfKnown(path, request))?.answer;
  }

  /** Becomes the guest whose other device shows this code, and brings along all that a guest here had. */
  async link(code: string): Promise<void> {
    const request = { body: { code }, read: readGuestToken };
    const token =
      (await this.askIfKnown('/players/link', request)) ?? (await this.#send('/players/link', request));
    writeGuestToken(this.#store, this.server, token);
    this.end();
  }

  /** Has the server erase all that it holds of them. */
  async erase(): Promise<void> {
    await this.askIfKnown('/players/me', { method: 'DELETE', read: ignore });
    if (!this.isUser) writeGuestToken(this.#store, this.server);
    this.end();
  }

  end(): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.#onEnd();
  }

  get #guestToken(): string | undefined {
    const token = guestTokensIn(this.#store)[this.server];
    return token === this.#refused ? undefined : token;
  }

  async #askIfKnown<Answer>(path: string, request: Request<Answer>): Promise<{ answer: Answer } | undefined> {
    try {
      return await this.#askOnce(path, request);
    } catch (error) {
      if (isRefusedFor(error, 'wrong_token') && !this.isUser && !this.hasEnded) return undefined;
      if (!isRefusedFor(error, 'expired_token') || typeof this.#source !== 'function') throw error;
      this.#signingIn = undefined;
      return this.#askOnce(path, request);
    }
  }

  async #askOnce<Answer>(path: string, request: Request<Answer>): Promise<{ answer: Answer } | undefined> {
    const token = await this.#jwt();
    if (token) return { answer: await this.#send(path, { ...request, token }) };
    return this.#guestToken ? { answer: await this.#askAsGuest(path, request) } : undefined;
  }

  async #askAsGuest<Answer>(path: string, request: Request<Answer>): Promise<Answer> {
    const token = this.#guestToken;
    this.follow(this.#source);
    try {
      const answer = await this.#send(path, { ...request, token });
      this.#accepted = token;
      return answer;
    } catch (error) {
      if (isRefusedFor(error, 'wrong_token')) this.#refused = token;
      this.follow(this.#source);
      throw error;
    }
  }

  async #send<Answer>(path: string, request: Request<Answer>): Promise<Answer> {
    const answer = this.hasEnded ? undefined : await ask(this.server, path, request);
    if (this.hasEnded) throw new Error('someone else is playing now');
    return answer as Answer;
  }

  async #register(purpose: Purpose): Promise<void> {
    const token = await this.#send('/players', { body: purpose, read: readGuestToken });
    // Another window may have been quicker.
    if (!this.#guestToken) this.isKept = writeGuestToken(this.#store, this.server, token);
  }

  #jwt(): Promise<string | undefined> {
    return (this.#signingIn ??= this.#signIn().catch((error) => {
      this.#signingIn = undefined;
      throw error;
    }));
  }

  async #signIn(): Promise<string | undefined> {
    const source = this.#source;
    const token = await jwtFrom(source);
    if (source !== this.#source) return this.#jwt();
    this.#expect(subjectOf(token));
    const guest = this.#guestToken;
    if (token && guest) {
      await this.#send('/players/me/guests', { token, body: { token: guest }, read: ignore });
      writeGuestToken(this.#store, this.server);
    }
    return token;
  }

  #expect(subject: string | null): void {
    if (this.#subject === undefined) this.#subject = subject;
    else if (subject !== this.#subject) this.end();
  }
}
