import * as v from 'valibot';
import { messageOf } from '../../../src/core/check.js';
import { REACTIONS } from '../../../src/core/protocol/reactions.js';
import { LONGEST_ROOM_NAME, ROOM_LEVELS, type RoomMove } from '../../../src/core/protocol/room.js';
import { TURN_DAYS } from '../../../src/core/protocol/slow.js';
import { LONGEST_CURSOR } from '../../../src/core/protocol/update.js';
import { resolveRules, type RuleOptions } from '../../../src/core/rules/rules.js';
import { PLAYS, VERSION } from '../game/play.js';
import { text } from '../http/bodies.js';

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
  ...PLAYS,
  v.object({ type: v.literal('salt'), salt }),
  v.object({ type: v.literal('rename'), name }),
  v.object({ type: v.literal('addComputer'), level: v.picklist(ROOM_LEVELS) }),
  v.object({ type: v.literal('remove'), key }),
  v.object({ type: v.literal('start'), salt: v.optional(salt) }),
  v.object({ type: v.literal('standIn'), key }),
  v.object({ type: v.literal('return') }),
  v.object({ type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
  v.object({ type: v.literal('rematch') }),
]);

export const OPENING = v.object({
  name,
  rules,
  turnDays: v.nullish(v.picklist(TURN_DAYS, 'it must be 1, 3 or 7')),
});

export const JOINING = v.object({
  name,
  salt: v.optional(salt),
  claim: v.optional(v.pipe(v.string(), v.regex(/^[\da-f]{32,128}$/i, 'it must be 32 to 128 hex digits'))),
});

export const ADDING = v.object({ id: text(64), token: text(200) });

export const MOVING = v.object({ version: VERSION, move, since });

export const ATTENDING = v.object({ here: v.boolean(), since });
