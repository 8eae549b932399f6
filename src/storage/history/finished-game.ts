import { check, checkOneOf, checkWhole, isList, isWhole } from '../../core/check.js';
import { checkVersion } from '../../core/game/saved-json.js';
import { readTable, withMarksOf, type BaseRecord, type SeenSeat } from '../../core/game/table.js';
import { houseRulesOf, resolveRules, rulesKey, type Rules } from '../../core/rules/rules.js';
import type { RecordKind } from '../records/record-kind.js';
import type { Parse } from '../store.js';
import { observeStamp } from '../timestamps.js';

/** A finished game as the history stores it. Its outcome is spelled out, so that statistics replay nothing. */
export interface FinishedGame {
  version: 1;
  /** When it finished. */
  at: number;
  /** The id of the storage in which it was played. */
  home: string;
  startedAt: string | null;
  /** Only those that differ from the standard. */
  rules: Partial<Rules>;
  seats: readonly SeenSeat[];
  seed: string | null;
  assisted: boolean;
  totals: number[];
  winners: number[];
  instant: boolean;
  /** Empty for a game too large to keep, which is counted but not listed. */
  plays: string;
  /** The `generala-stats` of an earlier release have counted it already. */
  isCounted?: true;
}

/** No one game may push out more than a tenth of the history. */
const LARGEST = 45_000;

export function finishedOf<Saved extends BaseRecord>(
  kind: RecordKind<Saved>,
  record: Saved,
  origin: Pick<FinishedGame, 'at' | 'home' | 'isCounted'>,
): FinishedGame {
  const { startedAt, rules, seats, seed, assisted = false } = record;
  const { totals, result } = kind.outcome(record);
  const heading = { startedAt, rules: houseRulesOf(rules), seats, seed, assisted };
  const game: FinishedGame = {
    version: 1,
    ...origin,
    ...heading,
    totals,
    ...result!,
    plays: kind.pack(record),
  };
  if (JSON.stringify(game).length <= LARGEST) return game;
  return { ...game, seats: withoutNames(seats), seed: null, plays: '' };
}

export const withoutNames = (seats: readonly SeenSeat[]): SeenSeat[] =>
  seats.map((seat) => ({ ...seat, name: '' }));

export const recordOf = <Saved extends BaseRecord>(
  kind: RecordKind<Saved>,
  id: string,
  game: FinishedGame,
): Saved => kind.unpack({ ...game, id, rules: resolveRules(game.rules) }, game.plays);

/** Statistics ask for the key of every stored game, each time that they are drawn. */
const rulesKeys = new WeakMap<object, string>();

export function rulesKeyOf({ rules }: Pick<FinishedGame, 'rules'>): string {
  if (!rulesKeys.has(rules)) rulesKeys.set(rules, rulesKey(resolveRules(rules)));
  return rulesKeys.get(rules)!;
}

export const areCounts = (list: unknown, max = Number.MAX_SAFE_INTEGER): list is number[] =>
  isList(list) && list.every((count) => isWhole(count, 0, max));

export const parserOfFinished =
  ({ packed }: Pick<RecordKind<BaseRecord>, 'packed'>): Parse<FinishedGame> =>
  (text) => {
    const game: unknown = JSON.parse(text);
    checkVersion(game);
    const seats = withMarksOf(game.seats, readTable(game).seats);
    const { at, home, totals, winners, instant, assisted, plays } = game;
    checkWhole('at', at, 0, Number.MAX_SAFE_INTEGER / 2);
    check(typeof home === 'string', 'home', home, 'text');
    check(areCounts(totals) && totals.length === seats.length, 'totals', totals, 'a number for each seat');
    check(areCounts(winners, seats.length - 1), 'winners', winners, 'a list of seats');
    checkOneOf('instant', instant, [true, false]);
    checkOneOf('assisted', assisted, [true, false]);
    check(typeof plays === 'string' && packed.test(plays), 'plays', plays, 'packed plays');
    observeStamp(at);
    return { ...game, seats } as unknown as FinishedGame;
  };
