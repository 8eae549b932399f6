import { check, checkObject, checkWhole, isDay, isList } from '../../core/check.js';
import {
  isLeagueId,
  MOST_MEMBERS,
  type Invitation,
  type League,
  type LeagueHeading,
  type LeagueMember,
  type OwnLeague,
} from '../../core/protocol/league.js';

function textIn(name: string, value: unknown): string {
  check(typeof value === 'string', name, value, 'a text');
  return value;
}

function wholeIn(name: string, value: unknown): number {
  checkWhole(name, value, 0, Number.MAX_SAFE_INTEGER);
  return value;
}

function listIn(name: string, value: unknown): unknown[] {
  check(isList(value), name, value, 'a list');
  return value;
}

function fieldsOf(name: string, value: unknown): Record<string, unknown> {
  checkObject(name, value);
  return value;
}

function readHeading(sent: unknown): LeagueHeading {
  const { id, key, name } = fieldsOf('a league', sent);
  if (!isLeagueId(id)) throw new Error('id must be a league’s');
  return { id, key: textIn('key', key), name: textIn('name', name) };
}

function readMember(sent: unknown): LeagueMember {
  const { number, name, rank, total, hasPlayed, today } = fieldsOf('a member', sent);
  return {
    number: wholeIn('number', number),
    name: textIn('name', name),
    rank: wholeIn('rank', rank),
    total: wholeIn('total', total),
    hasPlayed: hasPlayed === true,
    today: today === null ? null : wholeIn('today', today),
  };
}

export function readLeague(sent: unknown): League {
  const fields = fieldsOf('a league', sent);
  const members = listIn('members', fields.members).map(readMember);
  const numberIn = (name: string, value: unknown): number => {
    const member = members.find(({ number }) => number === value);
    check(member, name, value, 'a member’s number');
    return member.number;
  };
  const week = textIn('week', fields.week);
  check(isDay(week), 'week', week, 'a date');
  const last = fields.lastWeek === null ? null : fieldsOf('lastWeek', fields.lastWeek);
  return {
    ...readHeading(sent),
    week,
    members,
    you: numberIn('you', fields.you),
    founder: numberIn('founder', fields.founder),
    lastWeek: last && {
      winners: listIn('winners', last.winners).map((winner) => numberIn('a winner', winner)),
      total: wholeIn('total', last.total),
    },
  };
}

export const readFounded = (sent: unknown): LeagueHeading => readHeading(fieldsOf('the answer', sent).league);

export const readOwnLeagues = (sent: unknown): OwnLeague[] =>
  listIn('leagues', sent).map((league) => ({
    ...readHeading(league),
    memberName: textIn('memberName', fieldsOf('a league', league).memberName),
  }));

export function readInvitation(sent: unknown): Invitation {
  const { members } = fieldsOf('an invitation', sent);
  checkWhole('members', members, 0, MOST_MEMBERS);
  return { members };
}
