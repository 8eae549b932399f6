import { check, checkObject, checkOneOf, isList, within } from '../check.js';
import type { Box } from '../rules/card.js';
import { checkDice } from '../rules/dice.js';
import { replay, type Throw, type Turn } from '../rules/turns.js';
import { identityOf } from './identity.js';
import { newRecord, turnOf, type GameRecord } from './record.js';
import { recordOrThrow } from './referee-result.js';
import { apply, type Play } from './referee.js';
import { parseVersioned } from './saved-json.js';
import { readTable, tableKey } from './table.js';

/** Reads a saved game. The referee checks each of its plays, and the first that it refuses is thrown. */
export function readRecord(saved: unknown): GameRecord {
  const data = parseVersioned(saved, 'generala-game');
  checkOneOf('assisted', data.assisted, [true, false]);
  check(isList(data.turns), 'turns', data.turns, 'a list');
  let record = newRecord(readTable(data), data.assisted);
  const turns = data.turns.map((given, index) =>
    within(`turn ${index + 1}`, () => {
      const turn = readTurn(given);
      record = withTurn(record, turn);
      return turn;
    }),
  );
  return { ...record, ...identityOf(data, [tableKey(record), turns]), turns };
}

function readTurn(turn: unknown): Turn {
  checkObject('a turn', turn);
  const { throws, box } = turn;
  check(isList(throws) && throws.length, 'throws', throws, '1 to 3 rolls');
  return { throws: throws.map(readThrow), box: box as Box | null };
}

function readThrow(thrown: unknown): Throw {
  checkObject('a throw', thrown);
  const { dice, held } = thrown;
  checkDice(dice);
  const isFive = isList(held) && held.length === 5 && held.every((flag) => typeof flag === 'boolean');
  check(isFive, 'held', held, 'five of true or false');
  return { dice, held };
}

/** What was held after the last throw was never rolled on, so it is no play. */
function playsIn({ throws, box }: Turn): Play[] {
  const plays = throws.flatMap(({ dice, held }): Play[] => [
    { type: 'roll', dice },
    { type: 'hold', held },
  ]);
  return [...plays.slice(0, -1), ...(box === null ? [] : [{ type: 'score', box } as const])];
}

function withTurn(before: GameRecord, turn: Turn): GameRecord {
  const { seat, roll } = turnOf(before);
  if (roll && !replay(before).result) throw new Error('the turn before it has no box');
  return playsIn(turn).reduce((record, play) => recordOrThrow(apply(record, seat, play)), before);
}
