import { expect } from 'chai';
import { describe, it } from 'node:test';
import { rulesKey } from '../../../dist/core/rules/rules.js';
import { resolveRules } from '../../../dist/engine.js';
import { clearGames } from '../../../dist/features/stats/clear.js';
import { meetingsOf } from '../../../dist/features/stats/people.js';
import { summaryOf } from '../../../dist/features/stats/summary.js';
import { fakeSharedStorage, openMatch } from '../../support/fake-storage.js';
import { boxesUnder, sum } from '../../support/games.js';
import { seededDice } from '../../support/random.js';

const RULES = resolveRules();
const SPELLINGS = {
  ana: ['Ana', 'ana ', 'ANA'],
  jose: ['José', 'Jose'],
  luz: ['Luz  Mar', 'luz mar'],
  '': [''],
};

/** A long id fills the history with few games. */
const bulky = (id) => String(id).padEnd(6000, 'x');

/** Finishes a pad on which each seat scores only in Sixes, so that ties are common. */
function finish(storage, id, names, totals, instantWinner) {
  const seats = names.map((name) => ({ name, level: null }));
  const written = totals.flatMap((total, seat) =>
    boxesUnder(RULES).map((box) => ({ seat, box, points: box === 'sixes' ? total : 0 })),
  );
  const entries = instantWinner === undefined ? written : [{ seat: instantWinner, instantWin: true }];
  const blank = storage.kind.blank({ rules: RULES, seats, seed: null });
  storage.history.put({ ...blank, id: `game${String(id).padStart(10, '0')}`, entries });
}

const padStorage = (area = fakeSharedStorage().openArea()) => openMatch(area, { isPad: true }).storage;
const figuresOf = ({ games, wins, best, fullCardPoints, fullCards }) => [
  games,
  wins,
  best,
  fullCardPoints,
  fullCards,
];

describe('the figures for each name', () => {
  it('agree with sums made apart, though most games are archived', () => {
    const storage = padStorage();
    const roll = seededDice(5);
    const played = Array.from({ length: 150 }, (_, id) => {
      const who = [['ana', 'jose'], ['jose', 'luz', 'ana'], ['luz', ''], ['ana']][roll() % 4];
      const totals = who.map(() => 6 * ((roll() + roll()) % 4));
      const instant = id % 13 ? undefined : roll() % who.length;
      const names = who.map((key) => SPELLINGS[key][id % SPELLINGS[key].length]);
      finish(storage, bulky(id), names, totals, instant);
      const isAhead = (one, other) =>
        instant === undefined ? totals[who.indexOf(one)] > totals[who.indexOf(other)] : who[instant] === one;
      return { who, totals, instant, isAhead };
    });
    const expected = (key) => {
      const own = played.filter(({ who }) => who.includes(key));
      const totals = own.flatMap(({ who, totals, instant }) =>
        instant === undefined ? totals[who.indexOf(key)] : [],
      );
      const wins = own.filter(({ who, instant, isAhead }) =>
        who.length > 1 ? who.every((other) => other === key || isAhead(key, other)) : instant === 0,
      );
      return [own.length, wins.length, Math.max(...totals), sum(totals), totals.length];
    };

    const { people, nameless, tallies, games } = summaryOf(storage, RULES);
    const keyOf = ({ name }) =>
      Object.keys(SPELLINGS).find((key) => SPELLINGS[key].some((way) => way.trim() === name.trim()));
    expect(games.length).to.be.within(1, 75);
    expect(people.map(keyOf)).to.have.members(['ana', 'jose', 'luz']);
    expect(figuresOf(nameless)).to.eql(expected(''));
    for (const person of people) {
      const own = keyOf(person);
      const meetings = meetingsOf(person, people, tallies);
      expect(figuresOf(person.stats), own).to.eql(expected(own));
      expect(meetings.length).to.equal(2);
      for (const { rival, games, won, lost } of meetings) {
        const other = keyOf(rival);
        const both = played.filter(({ who }) => who.includes(own) && who.includes(other));
        const ahead = (one, two) => both.filter(({ isAhead }) => isAhead(one, two)).length;
        expect([games, won, lost]).to.eql([both.length, ahead(own, other), ahead(other, own)]);
      }
    }
  });

  it('give namesakes at one table to neither', () => {
    const storage = padStorage();
    finish(storage, 1, ['Ana', 'ana', 'Beto'], [18, 6, 12]);
    const { people, nameless } = summaryOf(storage, RULES);
    expect([people.map(({ name }) => name), figuresOf(nameless)]).to.eql([['Beto'], [1, 1, 18, 24, 2]]);
  });

  it('move to no name when an old line-up loses its names', () => {
    const storage = padStorage();
    for (let id = 0; id < 130; id++) finish(storage, bulky(id), ['Ana', `${id}`.padEnd(900, 'y')], [12, 6]);
    const { people, nameless } = summaryOf(storage, RULES);
    expect(nameless.games).to.be.above(0);
    expect([people[0].name, people[0].stats.wins + nameless.wins]).to.eql(['Ana', 130]);
  });

  it('keep what version 1 counted apart, and out of the pad’s reach', () => {
    const area = fakeSharedStorage().openArea();
    const counted = { games: 7, wins: 3, best: 190, fullCards: 6, fullCardPoints: 800 };
    area.set(
      `generala::stats:${rulesKey(RULES)}`,
      JSON.stringify({ format: 'generala-stats', version: 1, ...counted }),
    );
    expect(summaryOf(padStorage(area), RULES).stats.games).to.equal(0);
    clearGames(padStorage(area), RULES);
    const { stats, earlier, nameless } = summaryOf(openMatch(area).storage, RULES);
    expect([figuresOf(stats), figuresOf(earlier), nameless.games]).to.eql([
      figuresOf(counted),
      figuresOf(counted),
      0,
    ]);
  });
});
