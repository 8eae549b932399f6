import { playableBoxes } from '../rules/card.js';
import { check, checkObject, checkOneOf, isList, within } from '../rules/check.js';
import { checkDice } from '../rules/dice.js';
import { replay } from '../rules/turns.js';
import { openEnvelope } from './envelope.js';
import { hasDiceToThrow, newRecord, turnOf, withPlay, type GameRecord } from './record.js';
import { readTable } from './table.js';

/** Rebuilds a saved game play by play, and throws at the first one that the rules forbid. */
export function readRecord(saved: unknown): GameRecord {
  const data = openEnvelope(saved, 'generala-game');
  const { turns, assisted } = data;
  checkOneOf('assisted', assisted, [true, false]);
  check(isList(turns), 'turns', turns, 'a list');
  return turns.reduce<GameRecord>(
    (record, turn, index) => within(`turn ${index + 1}`, () => withTurn(record, turn)),
    newRecord(readTable(data), assisted),
  );
}

function checkNotOver(record: GameRecord): void {
  if (replay(record).result) throw new Error('the game was already over');
}

function withTurn(before: GameRecord, turn: unknown): GameRecord {
  checkNotOver(before);
  if (turnOf(before).roll) throw new Error('the turn before it has no box');
  checkObject('a turn', turn);
  const { throws, box } = turn;
  check(isList(throws) && throws.length && throws.length <= 3, 'throws', throws, '1 to 3 rolls');

  const record = throws.reduce<GameRecord>(withThrow, before);
  if (box === null) return record;
  checkNotOver(record);
  checkOneOf('box', box, playableBoxes(replay(record).cards[turnOf(record).seat], record.rules));
  return withPlay(record, { type: 'score', box });
}

function withThrow(record: GameRecord, thrown: unknown): GameRecord {
  checkNotOver(record);
  checkObject('a throw', thrown);
  const { dice, held } = thrown;
  checkDice(dice);
  const isFive = isList(held) && held.length === 5 && held.every((flag) => typeof flag === 'boolean');
  check(isFive, 'held', held, 'five of true or false');

  const before = turnOf(record);
  if (!hasDiceToThrow(record)) throw new Error('a roll with all five dice held');
  if (dice.some((face, index) => before.held[index] && face !== before.dice[index])) {
    throw new Error('a held die changed its face');
  }
  return withPlay(withPlay(record, { type: 'roll', dice }), { type: 'hold', held });
}
