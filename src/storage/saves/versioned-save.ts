import type { BaseRecord } from '../../core/game/table.js';
import type { ChangeNote } from '../../core/match/match.js';
import type { RecordKind } from '../records/record-kind.js';

/** One change to a record, by one widget. */
export interface Change extends Pick<ChangeNote, 'opens' | 'follows' | 'reseats' | 'entry'> {
  at: number;
  by: string;
  /** The id of the game that it finished. */
  ends?: string;
  /** It gave way to a change made at the same moment. */
  lost?: true;
}

/** A record with the latest changes that led to it, oldest first. They tell which of two saves is newer. */
export interface VersionedSave<Saved> {
  record: Saved;
  changes: readonly Change[];
}

/** Far more than a window makes while another's change is on its way to it. */
const CHANGES_KEPT = 40;

const inOrder = (one: Change, other: Change): number => one.at - other.at || (one.by < other.by ? -1 : 1);

export const isSameChange = (one: Change, other: Change): boolean =>
  one.at === other.at && one.by === other.by;

export const latestChange = ({ changes }: Pick<VersionedSave<unknown>, 'changes'>): Change | undefined =>
  changes.findLast(({ lost }) => !lost);

export const changedAt = (save: Pick<VersionedSave<unknown>, 'changes'>): number =>
  latestChange(save)?.at ?? 0;

export const withChange = <Saved>(
  { changes }: VersionedSave<Saved>,
  record: Saved,
  change: Change,
): VersionedSave<Saved> => ({
  record,
  changes: [...changes, change].slice(-CHANGES_KEPT),
});

/** The changes of `save` that `other` does not have. One older than all that it remembers is long settled. */
export function unknownTo({ changes }: VersionedSave<unknown>, save: VersionedSave<unknown>): Change[] {
  const horizon = changes.length < CHANGES_KEPT ? 0 : changes[0].at;
  return save.changes.filter(
    (change) => change.at >= horizon && !changes.some((known) => isSameChange(known, change)),
  );
}

/** Whether the first list holds the later change that still stands. */
function endsLater(one: readonly Change[], other: readonly Change[]): boolean {
  const [mine, theirs] = [one, other].map((changes) => latestChange({ changes }));
  return mine && theirs ? inOrder(mine, theirs) > 0 : Boolean(mine);
}

/**
 * The one save that every window makes of these two, in whichever order it meets them. A save that knows all of
 * the other is simply newer. Otherwise the later change wins, and the other side keeps what fits beside it.
 */
export function reconcile<Saved extends BaseRecord>(
  kind: RecordKind<Saved>,
  one: VersionedSave<Saved>,
  other: VersionedSave<Saved>,
): VersionedSave<Saved> {
  const [onlyOne, onlyOther] = [unknownTo(other, one), unknownTo(one, other)];
  // Three windows can settle the same changes in different ways. Any fixed choice makes them agree.
  if (!onlyOne.length && !onlyOther.length) return JSON.stringify(one) >= JSON.stringify(other) ? one : other;
  if (!onlyOther.length) return one;
  if (!onlyOne.length) return other;
  return endsLater(onlyOne, onlyOther)
    ? absorb(kind, one, onlyOne, onlyOther)
    : absorb(kind, other, onlyOther, onlyOne);
}

function absorb<Saved extends BaseRecord>(
  kind: RecordKind<Saved>,
  winner: VersionedSave<Saved>,
  winning: Change[],
  losing: Change[],
): VersionedSave<Saved> {
  const standing = winning.filter(({ lost }) => !lost);
  const rivals = standing.flatMap(({ entry }) => entry ?? []);
  let { record } = winner;
  let isSameGame = !standing.some(({ opens, reseats }) => opens ?? reseats);
  const settled = losing.map((change): Change => {
    if (change.lost) return change;
    if (change.opens ?? change.reseats) isSameGame = false;
    const next = isSameGame && change.entry && kind.reenter?.(record, change.entry, rivals);
    if (!next) return { ...change, lost: true };
    record = next;
    return change;
  });
  return { record, changes: [...winner.changes, ...settled].sort(inOrder).slice(-CHANGES_KEPT) };
}
