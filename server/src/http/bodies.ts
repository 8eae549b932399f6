import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { parseJson } from '../../../src/core/game/saved-json.js';
import { refuseUnless, Refusal } from '../refusal.js';

const LARGEST_BODY = 16_384;
const TOO_LARGE = 'the body is over 16 kB';
const LONGEST_CAUSE = 300;

export const text = (longest: number) =>
  v.pipe(v.string(), v.maxLength(longest, `it is over ${longest} characters`));

/** Stops at the limit, whatever length was declared. */
function textOf(request: IncomingMessage): Promise<string> {
  refuseUnless(!(Number(request.headers['content-length']) > LARGEST_BODY), 'too_large', TOO_LARGE);
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > LARGEST_BODY) reject(new Refusal('too_large', TOO_LARGE));
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', () => reject(new Refusal('malformed', 'the body was cut off')));
  });
}

function parse(json: string): unknown {
  try {
    return parseJson(json);
  } catch {
    throw new Refusal('malformed', 'the body is not JSON');
  }
}

export async function bodyOf<Body>(
  request: IncomingMessage,
  schema: v.GenericSchema<unknown, Body>,
): Promise<Body> {
  const result = v.safeParse(schema, parse(await textOf(request)), { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refusal(
    'malformed',
    `${v.getDotPath(issue) ?? 'the body'}: ${issue.message.slice(0, LONGEST_CAUSE)}`,
  );
}
