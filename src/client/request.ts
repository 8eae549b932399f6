import { isObject, messageOf, within } from '../core/check.js';
import { parseJson } from '../core/game/saved-json.js';
import type { KnownCause } from '../core/protocol/causes.js';
import { NO_SUCH_ROOM } from '../core/protocol/room.js';

const TIMEOUT_MS = 8000;
const LARGEST_ANSWER = 1_000_000;

/** The server understood and said no, so nothing has changed. After any other error, something may have. */
export class Refused extends Error {
  readonly status: number;
  /** The server's name for the cause. The first servers give none. */
  readonly code: string | undefined;

  constructor(status: number, reason: string, code?: string) {
    super(`the server refused: ${reason.slice(0, 300)}`);
    this.status = status;
    this.code = code;
  }
}

/** Something answers at the address, but not as our server would. It says nothing of any game. */
export class WrongAddress extends Error {
  constructor(server: string, answer: string) {
    super(
      `there is no Generala server at ${server}, or only an older one, as it answered ${answer}: check the attribute "server"`,
    );
  }
}

export const isRefused = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof Refused && statuses.includes(error.status);

export const isRefusedFor = (error: unknown, ...causes: KnownCause[]): boolean =>
  error instanceof Refused && causes.some((cause) => cause === error.code);

export interface Request<Answer> {
  /** Checks what was sent, and throws if it makes no sense. */
  read: (sent: unknown) => Answer;
  /** With one, the method is POST. */
  body?: object;
  method?: 'DELETE';
  token?: string;
  /** It may be the last thing that the page does. */
  keepalive?: boolean;
}

function jsonIn(text: string): unknown {
  if (text.length > LARGEST_ANSWER) throw new Error('it is over 1 MB');
  return text ? parseJson(text) : undefined;
}

export const readAnswer = <Answer>(text: string, read: Request<Answer>['read']): Answer =>
  within('the server sent something that makes no sense', () => read(jsonIn(text)));

/** A proxy's own error page is no word from the server. */
function failureOf(server: string, status: number, text: string): Error {
  try {
    const answer = jsonIn(text);
    const { error, cause } = status < 500 && isObject(answer) ? answer : ({} as Record<string, unknown>);
    const code = typeof cause === 'string' ? cause : undefined;
    const hasRoute = status !== 404 || (code ? code !== 'no_route' : error === NO_SUCH_ROOM);
    if (typeof error === 'string' && hasRoute) return new Refused(status, error, code);
  } catch {
    // The status is all that there is to tell.
  }
  if (status === 429) return new Refused(status, 'too many requests');
  if (status < 500 && status !== 408) return new WrongAddress(server, `with status ${status}`);
  return new Error(`the server answered with status ${status}`);
}

/** One request to the page's `server`. */
export async function ask<Answer>(
  server: string,
  path: string,
  { read, body, method, token, keepalive }: Request<Answer>,
): Promise<Answer> {
  let response, text;
  try {
    response = await fetch(server + path, {
      method: method ?? (body ? 'POST' : 'GET'),
      body: body && JSON.stringify(body),
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      redirect: 'error',
      keepalive,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    text = await response.text();
  } catch (cause) {
    const why = `is out of reach, or this site is not among its ORIGINS, or that is not its address: ${messageOf(cause)}`;
    throw new Error(`the server at ${server} ${why}`, { cause });
  }
  if (!response.ok) throw failureOf(server, response.status, text);
  if (response.status !== 204 && !response.headers.get('content-type')?.includes('json'))
    throw new WrongAddress(server, 'with something other than JSON');
  return readAnswer(text, read);
}
