import { notOneOf } from '../check.js';
import { playableBoxes, type Box } from '../rules/card.js';
import type { Face } from '../rules/dice.js';
import { replay, withLastTurn } from '../rules/turns.js';
import { lastPersonsBox, turnOf, type GameRecord } from './record.js';
import { GAME_IS_OVER, type RefereeResult } from './referee-result.js';

/** What people and computers alike can do. */
export type Play =
  | { type: 'roll'; dice: readonly Face[] }
  | { type: 'hold'; held: readonly boolean[] }
  | { type: 'score'; box: Box };

/** The one judge of what is legal in a game. The statechart, the computers and loading all ask it. */
export function apply(record: GameRecord, seat: number, play: Play): RefereeResult<GameRecord> {
  const refusal = refusalOf(record, seat, play);
  return refusal ? { refusal } : { record: withPlay(record, play) };
}

function refusalOf(record: GameRecord, seat: number, play: Play): string | undefined {
  const { cards, result } = replay(record);
  const turn = turnOf(record);
  if (result) return GAME_IS_OVER;
  if (seat !== turn.seat) return `it is the turn of seat ${turn.seat}, not of seat ${seat}`;
  if (play.type !== 'roll' && !turn.roll) return 'the dice have not been rolled';
  if (play.type === 'score') return notOneOf('box', play.box, playableBoxes(cards[seat], record.rules));
  if (turn.roll === 3) return 'a turn has 1 to 3 rolls, and none is left';
  if (play.type === 'hold') return undefined;
  if (!turn.held.includes(false)) return 'a roll with all five dice held';
  const hasTurned = (face: Face, die: number) => turn.held[die] && face !== turn.dice[die];
  return play.dice.some(hasTurned) ? 'a held die changed its face' : undefined;
}

/** A hold rewrites the last throw, so toggling a die never grows the record. */
function withPlay(record: GameRecord, play: Play): GameRecord {
  const { roll, dice, held } = turnOf(record);
  const index = record.turns.length - (roll ? 1 : 0);
  let throws = record.turns[index]?.throws ?? [];
  if (play.type === 'roll') throws = [...throws, { dice: play.dice, held }];
  if (play.type === 'hold') throws = throws.with(-1, { dice, held: play.held });
  return withLastTurn(record, index, { throws, box: play.type === 'score' ? play.box : null });
}

/** Takes back the last box a person wrote and all that followed. Having seen later dice makes the game assisted. */
export function takeBack(record: GameRecord): RefereeResult<GameRecord> {
  const { turns, assisted } = record;
  const index = lastPersonsBox(record);
  if (replay(record).result) return { refusal: GAME_IS_OVER };
  if (index < 0) return { refusal: 'no person has written a box' };
  const undone = withLastTurn(record, index, { ...turns[index], box: null });
  return { record: { ...undone, assisted: assisted || turns.length > index + 1 } };
}
