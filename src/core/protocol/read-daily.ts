import { check, checkObject, checkOneOf, checkWhole, isDay, isList, within } from '../check.js';
import type { Day } from '../days/day.js';
import { readRecord } from '../game/read-record.js';
import type { GameRecord } from '../game/record.js';
import { resolveRules, type Rules } from '../rules/rules.js';
import { checkCommitment } from './commitment.js';
import type { RankedDay, RankedTry, Ranking, RankingRow } from './daily.js';
import type { Profile, PublicPlayer } from './players.js';

// Each of these checks what a server sent about the ranked game.

function count(name: string, value: unknown, least = 0): number {
  checkWhole(name, value, least, Number.MAX_SAFE_INTEGER);
  return value;
}

function dayIn(name: string, day: unknown): Day {
  check(typeof day === 'string' && isDay(day), name, day, 'a date');
  return day;
}

function listOf<Item>(name: string, list: unknown, read: (item: Record<string, unknown>) => Item): Item[] {
  check(isList(list), name, list, 'a list');
  return list.map((item) => {
    checkObject(`each of ${name}`, item);
    return read(item);
  });
}

function playerIn({ id, name }: Record<string, unknown>): PublicPlayer {
  check(typeof id === 'string', 'id', id, 'text');
  check(typeof name === 'string', 'name', name, 'text');
  return { id, name };
}

export function readRankedDay(sent: unknown): RankedDay<Rules> {
  checkObject('a day', sent);
  const { rules, commitment, secret, endsIn, admitsGuests } = sent;
  checkObject('rules', rules);
  checkCommitment(commitment);
  check(secret === null || typeof secret === 'string', 'secret', secret, 'text or null');
  check(typeof endsIn === 'number', 'endsIn', endsIn, 'a number');
  checkOneOf('admitsGuests', admitsGuests, [true, false]);
  const [day, number] = [dayIn('day', sent.day), count('number', sent.number, 1)];
  return { day, number, rules: resolveRules(rules), commitment, secret, endsIn, admitsGuests };
}

export function readRankedTry(sent: unknown): RankedTry<GameRecord> {
  checkObject('a try', sent);
  const record = within('record', () => readRecord(sent.record));
  const { seats } = record;
  check(seats.length === 1 && !seats[0].level, 'seats', seats, 'one person');
  return { version: count('version', sent.version), record };
}

export function readProfile(sent: unknown): Profile {
  checkObject('a player', sent);
  checkObject('days', sent.days);
  const days: Profile['days'] = {};
  for (const [day, total] of Object.entries(sent.days))
    days[dayIn('each of days', day)] = total === null ? null : count('a total', total);
  return {
    ...playerIn(sent),
    streak: count('streak', sent.streak),
    bestStreak: count('bestStreak', sent.bestStreak),
    days,
    unfinished: sent.unfinished === null ? null : dayIn('unfinished', sent.unfinished),
  };
}

function rowIn(row: unknown): RankingRow {
  checkObject('a row', row);
  const { rank, total, givenAway } = row;
  check(typeof givenAway === 'number', 'givenAway', givenAway, 'a number');
  return { ...playerIn(row), rank: count('rank', rank, 1), total: count('total', total), givenAway };
}

export function readRanking(sent: unknown): Ranking {
  checkObject('a ranking', sent);
  const { you = null, expertTotal = null } = sent;
  return {
    players: count('players', sent.players),
    top: listOf('top', sent.top, rowIn),
    spread: listOf('spread', sent.spread, (each) => ({
      total: count('total', each.total),
      count: count('count', each.count),
    })),
    you: you === null ? null : rowIn(you),
    expertTotal: expertTotal === null ? null : count('expertTotal', expertTotal),
  };
}
