import { addDays } from '../../../src/core/days/calendar.js';
import type { Day } from '../../../src/core/days/day.js';
import {
  isLeagueId,
  LEAGUE_ID_LENGTH,
  MOST_LEAGUES,
  MOST_MEMBERS,
  type Invitation,
  type League,
  type LeagueHeading,
  type OwnLeague,
} from '../../../src/core/protocol/league.js';
import type { Days } from '../daily/days.js';
import { lockPlayer } from '../players/player.js';
import { refuseUnless } from '../refusal.js';
import { randomHex } from '../secrets.js';
import type { Queries } from '../store/database.js';
import type { Store } from '../store/store.js';
import {
  findLeague,
  leaguesOf,
  lockLeague,
  membersOf,
  removeMember,
  totalsSince,
  updateLeague,
  updateMember,
} from './queries.js';
import { mondayOf, standingsOf } from './standings.js';
import type { LeagueRow } from './tables.js';

const NO_LEAGUE = 'there is no such league, or its link was replaced';

const newId = (): string => randomHex(LEAGUE_ID_LENGTH / 2);

const headingOf = ({ id, key, name }: LeagueRow): LeagueHeading => ({ id, key, name });

function memberIn<Member extends { playerId: string }>(members: Member[], id: string): Member {
  const member = members.find(({ playerId }) => playerId === id);
  refuseUnless(member, 'not_member', 'only a member of the league may do this');
  return member;
}

async function lockWithId(db: Queries, id: string): Promise<LeagueRow> {
  const league = isLeagueId(id) && (await lockLeague(db, 'id', id));
  refuseUnless(league, 'no_league', NO_LEAGUE);
  return league;
}

/** The player and the league must be locked, or the limits would not hold. */
async function addMember(db: Queries, league: LeagueRow, playerId: string, name: string, today: Day) {
  const { length } = await leaguesOf(db, playerId);
  refuseUnless(length < MOST_LEAGUES, 'too_many_leagues', `a player can be in ${MOST_LEAGUES} leagues`);
  const number = league.joins + 1;
  await updateLeague(db, league.key, { joins: number });
  await db
    .insertInto('generala_league_members')
    .values({
      league_key: league.key,
      number,
      player_id: playerId,
      name,
      joined_on: today,
      joined_at: Date.now(),
    })
    .execute();
}

/** What players do with leagues. Each change is one transaction that holds the league's lock. */
export class Leagues {
  readonly #store: Store;
  readonly #days: Days;

  constructor(store: Store, days: Days) {
    this.#store = store;
    this.#days = days;
  }

  listOf(playerId: string): Promise<OwnLeague[]> {
    return this.#store.read((db) => leaguesOf(db, playerId));
  }

  async invitation(id: string): Promise<Invitation> {
    const { key } = await this.#find(id);
    return { members: (await this.#store.read((db) => membersOf(db, key))).length };
  }

  async read(id: string, playerId: string): Promise<League> {
    return this.#viewOf(await this.#find(id), playerId);
  }

  async found(playerId: string, name: string, memberName: string): Promise<LeagueHeading> {
    const { day } = await this.#days.today();
    const league = { key: randomHex(8), id: newId(), name, joins: 0 };
    await this.#store.transact(async (db) => {
      await lockPlayer(db, playerId);
      await db.insertInto('generala_leagues').values(league).execute();
      await addMember(db, league, playerId, memberName, day);
    });
    return headingOf(league);
  }

  /** A member only gets the name, so a request whose answer was lost can be sent again. */
  async join(id: string, playerId: string, name: string): Promise<League> {
    const { day } = await this.#days.today();
    const joined = await this.#store.transact(async (db) => {
      await lockPlayer(db, playerId);
      const league = await lockWithId(db, id);
      const members = await membersOf(db, league.key);
      const own = members.find((member) => member.playerId === playerId);
      refuseUnless(
        own ?? members.length < MOST_MEMBERS,
        'league_full',
        `a league can have ${MOST_MEMBERS} members`,
      );
      await (own
        ? updateMember(db, league.key, own.number, { name })
        : addMember(db, league, playerId, name, day));
      return league;
    });
    return this.#viewOf(joined, playerId);
  }

  async changeOwnName(id: string, playerId: string, name: string): Promise<League> {
    const changed = await this.#asMember(id, playerId, async (db, league, number) => {
      await updateMember(db, league.key, number, { name });
      return league;
    });
    return this.#viewOf(changed, playerId);
  }

  leave(id: string, playerId: string): Promise<void> {
    return this.#asMember(id, playerId, (db, { key }, number) => removeMember(db, key, number));
  }

  /** It is no error if that member has gone already. */
  remove(id: string, playerId: string, number: number): Promise<void> {
    return this.#asFounder(id, playerId, (db, { key }) => removeMember(db, key, number));
  }

  rename(id: string, playerId: string, name: string): Promise<League> {
    return this.#update(id, playerId, { name });
  }

  replaceLink(id: string, playerId: string): Promise<League> {
    return this.#update(id, playerId, { id: newId() });
  }

  async #update(id: string, playerId: string, change: Partial<LeagueRow>): Promise<League> {
    const changed = await this.#asFounder(id, playerId, (db, { key }) => updateLeague(db, key, change));
    return this.#viewOf(changed, playerId);
  }

  #asMember<Result>(
    id: string,
    playerId: string,
    work: (db: Queries, league: LeagueRow, number: number, isFounder: boolean) => Promise<Result>,
  ): Promise<Result> {
    return this.#store.transact(async (db) => {
      const league = await lockWithId(db, id);
      const members = await membersOf(db, league.key);
      const member = memberIn(members, playerId);
      return work(db, league, member.number, member === members[0]);
    });
  }

  #asFounder<Result>(
    id: string,
    playerId: string,
    work: (db: Queries, league: LeagueRow) => Promise<Result>,
  ): Promise<Result> {
    return this.#asMember(id, playerId, (db, league, _, isFounder) => {
      refuseUnless(isFounder, 'not_founder', 'only the founder of the league may do this');
      return work(db, league);
    });
  }

  async #find(id: string): Promise<LeagueRow> {
    const league = isLeagueId(id) && (await this.#store.read((db) => findLeague(db, id)));
    refuseUnless(league, 'no_league', NO_LEAGUE);
    return league;
  }

  async #viewOf(league: LeagueRow, playerId: string): Promise<League> {
    const rows = await this.#store.read((db) => membersOf(db, league.key));
    const members = rows.map((row) => ({ ...row, totals: new Map<Day, number>() }));
    const asker = memberIn(members, playerId);
    const { day: today } = await this.#days.today();
    const totals = await this.#store.read((db) => totalsSince(db, league.key, addDays(mondayOf(today), -7)));
    const byNumber = new Map(members.map((member) => [member.number, member]));
    for (const { number, day, total } of totals) byNumber.get(number)?.totals.set(day, total);
    return { ...headingOf(league), ...standingsOf(members, asker, today) };
  }
}
