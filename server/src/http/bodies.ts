import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { parseJson } from '../../../src/core/game/saved-json.js';
import { LONGEST_ROOM_NAME, ROOM_LEVELS, type RoomMove } from '../../../src/core/protocol/room.js';
import { LONGEST_CURSOR } from '../../../src/core/protocol/update.js';
import { ALL_BOXES } from '../../../src/core/rules/card.js';
import { messageOf } from '../../../src/core/check.js';
import { resolveRules, type RuleOptions } from '../../../src/core/rules/rules.js';
import { refuseUnless, Refusal } from '../refusal.js';

const LARGEST_BODY = 16_384;
const TOO_LARGE = 'the body is over 16 kB';
const LONGEST_CAUSE = 300;

const text = (longest: number) =>
  v.pipe(v.string(), v.maxLength(longest, `it is over ${longest} characters`));

const name = v.pipe(v.string(), v.trim(), text(LONGEST_ROOM_NAME));
const salt = text(128);
const key = text(64);
const since = v.optional(text(LONGEST_CURSOR));

const rules = v.pipe(
  v.optional(v.unknown(), {}),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return resolveRules(dataset.value as RuleOptions);
    } catch (error) {
      addIssue({ message: messageOf(error) });
      return NEVER;
    }
  }),
);

const move: v.GenericSchema<unknown, RoomMove> = v.variant('type', [
  v.object({ type: v.literal('roll') }),
  v.object({ type: v.literal('hold'), held: v.pipe(v.array(v.boolean()), v.length(5)) }),
  v.object({ type: v.literal('score'), box: v.picklist(ALL_BOXES) }),
  v.object({ type: v.literal('salt'), salt }),
  v.object({ type: v.literal('rename'), name }),
  v.object({ type: v.literal('addComputer'), level: v.picklist(ROOM_LEVELS) }),
  v.object({ type: v.literal('remove'), key }),
  v.object({ type: v.literal('start'), salt: v.optional(salt) }),
  v.object({ type: v.literal('standIn'), key }),
  v.object({ type: v.literal('return') }),
  v.object({ type: v.literal('rematch') }),
]);

export const OPENING = v.object({ name, rules });

export const JOINING = v.object({
  name,
  salt: v.optional(salt),
  claim: v.optional(v.pipe(v.string(), v.regex(/^[\da-f]{32,128}$/i, 'it must be 32 to 128 hex digits'))),
});

export const MOVING = v.object({ version: v.pipe(v.number(), v.safeInteger(), v.minValue(0)), move, since });

export const ATTENDING = v.object({ here: v.boolean(), since });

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
