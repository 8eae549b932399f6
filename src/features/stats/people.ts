import { nameKey } from '../../core/game/name-key.js';
import { isHere, type Seat } from '../../core/game/table.js';
import { NO_STATS, withSeats, type Stats } from '../../storage/history/stats.js';
import type { Tally } from '../../storage/history/tally.js';
import type { Whose } from './progress.js';

export interface Person {
  /** The same for every way of typing the name. */
  key: string;
  /** As it was last typed. */
  name: string;
  stats: Stats;
}

export interface Meeting {
  rival: Person;
  games: number;
  won: number;
  lost: number;
}

const knownKeys = new WeakMap<readonly Seat[], string[]>();

/** Who sat in each seat. Empty for a computer, a seat with no name, and namesakes, who cannot be told apart. */
function keysOf(seats: readonly Seat[]): string[] {
  if (!knownKeys.has(seats)) {
    const keys = seats.map(({ name, level }) => (level ? '' : nameKey(name)));
    knownKeys.set(
      seats,
      keys.map((key) => (keys.indexOf(key) === keys.lastIndexOf(key) ? key : '')),
    );
  }
  return knownKeys.get(seats)!;
}

export const seatOf =
  ({ key }: Person): Whose =>
  (seats) => {
    const seat = keysOf(seats).indexOf(key);
    return seat < 0 ? undefined : seat;
  };

/** Everyone with a name, those with the most wins first. The tallies come oldest first. */
export function peopleIn(tallies: readonly Tally[]): Person[] {
  const people = new Map<string, Person>();
  for (const { seats, games, bySeat } of tallies) {
    for (const [seat, key] of keysOf(seats).entries()) {
      if (!key) continue;
      const stats = withSeats(people.get(key)?.stats ?? NO_STATS, games, [bySeat[seat]]);
      people.set(key, { key, name: seats[seat].name, stats });
    }
  }
  return [...people.values()].sort((a, b) => b.stats.wins - a.stats.wins || b.stats.games - a.stats.games);
}

/** The people that no name stands for, taken together. A game with several of them counts once. */
export const namelessIn = (tallies: readonly Tally[]): Stats =>
  tallies.reduce((stats, { seats, games, bySeat }) => {
    const nameless = bySeat.filter((_, seat) => isHere(seats[seat]) && !keysOf(seats)[seat]);
    return withSeats(stats, games, nameless);
  }, NO_STATS);

/** How often a person ended ahead of and behind each of the `people` whom they met, the most met first. */
export function meetingsOf(person: Person, people: readonly Person[], tallies: readonly Tally[]): Meeting[] {
  const meetings = new Map(people.map((rival) => [rival.key, { rival, games: 0, won: 0, lost: 0 }]));
  const whose = seatOf(person);
  for (const { seats, games, bySeat } of tallies) {
    const own = whose(seats);
    if (own === undefined) continue;
    for (const [seat, key] of keysOf(seats).entries()) {
      const meeting = meetings.get(key);
      if (!meeting || seat === own) continue;
      meeting.games += games;
      meeting.won += bySeat[own].ahead[seat];
      meeting.lost += bySeat[seat].ahead[own];
    }
  }
  return [...meetings.values()].filter(({ games }) => games).sort((a, b) => b.games - a.games);
}
