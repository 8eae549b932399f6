import { addDays } from '../../../src/core/days/calendar.js';
import type { Day } from '../../../src/core/days/day.js';
import type { League, LeagueMember } from '../../../src/core/protocol/league.js';

export interface Member {
  number: number;
  name: string;
  joinedOn: Day;
  /** Of their finished tries, this week and last. */
  totals: Map<Day, number>;
}

export const mondayOf = (day: Day): Day => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

const sumOf = ({ totals }: Member, from: Day, to: Day): number =>
  [...totals].reduce((sum, [day, total]) => (day >= from && day <= to ? sum + total : sum), 0);

/** Until the asker has played, today counts in no sum, so that the order gives nothing away either. */
function thisWeek(members: Member[], asker: Member, today: Day): LeagueMember[] {
  const showsToday = asker.totals.has(today);
  const rows = members.map((member) => ({
    number: member.number,
    name: member.name,
    total: sumOf(member, mondayOf(today), showsToday ? today : addDays(today, -1)),
    hasPlayed: member.totals.has(today),
    today: showsToday ? (member.totals.get(today) ?? null) : null,
  }));
  return rows
    .sort((one, other) => other.total - one.total || one.number - other.number)
    .map((row) => ({ ...row, rank: rows.findIndex(({ total }) => total === row.total) + 1 }));
}

function lastWeek(members: Member[], monday: Day): League['lastWeek'] {
  const sums = members
    .filter(({ joinedOn }) => joinedOn < monday)
    .map((member) => ({
      number: member.number,
      sum: sumOf(member, addDays(monday, -7), addDays(monday, -1)),
    }));
  const total = Math.max(0, ...sums.map(({ sum }) => sum));
  return total
    ? { winners: sums.filter(({ sum }) => sum === total).map(({ number }) => number), total }
    : null;
}

/** What one member may see. `members` are in the order of joining. */
export function standingsOf(
  members: Member[],
  asker: Member,
  today: Day,
): Omit<League, 'id' | 'key' | 'name'> {
  const week = mondayOf(today);
  return {
    week,
    members: thisWeek(members, asker, today),
    you: asker.number,
    founder: members[0].number,
    lastWeek: lastWeek(members, week),
  };
}
