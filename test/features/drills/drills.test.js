import { expect } from 'chai';
import { describe, it } from 'node:test';
import { isMistake, judge } from '../../../dist/core/strategy/judge.js';
import { SolverTables } from '../../../dist/core/strategy/solver-tables.js';
import { resolveRules } from '../../../dist/engine.js';
import { idOf, noteAnswer, readDrillLog } from '../../../dist/features/drills/drill-log.js';
import { nextSet } from '../../../dist/features/drills/drill-set.js';
import { habitIn, kindOf } from '../../../dist/features/drills/habits.js';
import { findingsFor } from '../../../dist/features/drills/own-games.js';
import { english } from '../../../dist/features/drills/texts.js';
import { GameStorage } from '../../../dist/storage/game-storage.js';
import { GAME_KIND } from '../../../dist/storage/records/game-kind.js';
import { Store } from '../../../dist/storage/store.js';
import { gameBy, gameByHints } from '../../support/coached-games.js';
import { at, faces } from '../../support/games.js';
import { readFixture } from '../../support/node/files.js';
import { seededIntegers } from '../../support/random.js';

const rules = resolveRules();
const tables = SolverTables.for(rules);
const NO_GAMES = { games: 0, mistakes: [] };
const NO_ANSWERS = { missed: [], solved: [] };

function fairDie(seed) {
  const below = seededIntegers(seed);
  return () => below(6) + 1;
}

const moveOf = (text) =>
  /[a-z]/.test(text) ? { type: 'score', box: text } : { type: 'roll', keep: faces(text) };

/** Plays best, but throws all five dice where a pair should be kept. */
async function breakPairs(position, solver) {
  const [{ move }] = await solver.rank(position, 'points');
  return move.keep?.length === 2 && move.keep[0] === move.keep[1] ? moveOf('') : move;
}

async function findingsOf(records, seats = [{ name: '', level: null }]) {
  const storage = new GameStorage(new Store(''), GAME_KIND);
  for (const record of records) storage.history.put(GAME_KIND.read(record));
  return findingsFor(tables, storage, { rules, seats });
}

const pairBreakers = (count, options) =>
  Promise.all(
    Array.from({ length: count }, (_, game) => gameBy({ seed: `pairs ${game}`, ...options }, breakPairs)),
  );

describe('a mistake', () => {
  for (const [dice, played, better, kind] of [
    ['66663', 'poker', '6666', 'habitWritesEarly'],
    ['23456', '2345', 'escalera', 'habitRollsOn'],
    ['22346', 'generala', 'doble', 'habitWrongScratch'],
    ['12346', 'sixes', 'ones', 'habitWastesBox'],
    ['44422', 'fours', 'full', 'habitTakesLess'],
    ['55346', '3456', '55', 'habitBreaksPair'],
    ['55522', '55', '555', 'habitBreaksSet'],
    ['55126', '556', '55', 'habitKeepsTooMany'],
    ['23451', '234', '2345', 'habitKeepsTooFew'],
    ['22661', '22', '66', 'habitWrongDice'],
  ]) {
    it(`with ${dice}, ${played} for ${better}, is "${english[kind]}"`, () => {
      expect(kindOf(rules, at(dice, 2), moveOf(played), moveOf(better))).to.equal(kind);
    });
  }
});

describe('a habit', () => {
  const mistakes = (kind, cost, ...games) => games.map((gameId) => ({ kind, cost, gameId }));

  it('is the costliest kind that keeps coming up, and not one blunder', () => {
    const all = [...mistakes('a', 40, 1), ...mistakes('b', 1, 1, 2, 2, 3), ...mistakes('c', 2, 1, 2, 3)];
    expect(habitIn(all, 3)).to.eql({ kind: 'c', times: 3, cost: 6 });
  });

  it('is not named after two slips, one bad game, or trifles', () => {
    expect(habitIn(mistakes('a', 9, 1, 2), 2)).to.equal(undefined);
    expect(habitIn(mistakes('a', 9, 1, 1, 1, 1), 2)).to.equal(undefined);
    expect(habitIn(mistakes('a', 0.2, 1, 2, 3, 4), 4)).to.equal(undefined);
  });

  it('is found in the games that show it', async () => {
    const { games, habit, mistakes } = await findingsOf(await pairBreakers(3));
    expect([games, habit.kind, habit.times]).to.eql([3, 'habitBreaksPair', mistakes.length]);
  });

  it('is not found in games played by the hint', async () => {
    const seats = [{}, { level: 'expert' }];
    const records = [await gameByHints({ seed: 's4', seats }), await gameByHints({ seed: 'qa', seats })];
    expect(await findingsOf(records)).to.eql({ games: 2, mistakes: [], habit: undefined });
  });

  it('is not taken from another person, or from other rules', async () => {
    const person = (name) => ({ name, level: null });
    const anas = await pairBreakers(2, { seats: [person('Ana')] });
    expect((await findingsOf(anas, [person('ana')])).habit.kind).to.equal('habitBreaksPair');
    expect((await findingsOf(anas, [person('Beto')])).games).to.equal(0);
    expect(await findingsOf(anas, [person('Ana'), person('Beto')])).to.include({
      games: 2,
      habit: undefined,
    });
    expect((await findingsOf(await pairBreakers(2, { rules: { doble: false } }))).games).to.equal(0);
  });
});

describe('a set of drills', () => {
  it('has the costliest own mistakes that are not solved, then generated positions, then missed ones', async () => {
    const found = await findingsOf(await pairBreakers(2));
    const findings = { ...found, mistakes: found.mistakes.slice(0, 4) };
    const [solved, missed, third, fourth] = findings.mistakes.map(({ position }) => position);
    const set = await nextSet(tables, findings, { solved: [idOf(solved)], missed: [missed] }, fairDie(1));
    expect(set.map(({ source }) => source)).to.eql([
      'drillOwn',
      'drillOwn',
      'drillNew',
      'drillNew',
      'drillAgain',
    ]);
    expect([0, 1, 4].map((index) => set[index].position)).to.eql([third, fourth, missed]);
  });

  it('generates positions that invite the habit, whichever it is', async () => {
    for (const kind of Object.keys(english).filter((key) => /^habit(?!Cost)./.test(key))) {
      for (const { position } of await nextSet(
        tables,
        { ...NO_GAMES, habit: { kind } },
        NO_ANSWERS,
        fairDie(2),
      )) {
        const { options } = await judge(tables, position);
        const nearest = options.filter(isMistake).slice(0, 3);
        expect(nearest.map(({ move }) => kindOf(rules, position, move, options[0].move))).to.include(kind);
      }
    }
  });

  it('has five different positions with no history, under any rules', async () => {
    const tiny = { escaleraPoints: 1, fullPoints: 1, pokerPoints: 1, generalaPoints: 1, doblePoints: 1 };
    for (const options of [{ preset: 'obligada' }, { chance: true, dobleWins: true }, tiny]) {
      const own = SolverTables.for(resolveRules(options));
      const set = await nextSet(own, NO_GAMES, NO_ANSWERS, fairDie(3));
      expect(new Set(set.map(({ position }) => idOf(position))).size).to.equal(5);
      for (const { position } of set)
        expect((await judge(own, position)).options.some(isMistake)).to.equal(true);
    }
  });
});

describe('the stored answers', () => {
  function storeWith(text) {
    const items = new Map([['generala::drills:', text]]);
    const area = { get: (key) => items.get(key) ?? null, set: (key, value) => items.set(key, value) };
    return { items, store: new Store('', area) };
  }

  it('of version 1 open, with the same ids', () => {
    const { missed, solved } = readDrillLog(storeWith(readFixture('drills-v1.json')).store, rules);
    expect(missed).to.eql([at('36565', 3, { ones: 2 }, { full: 30 })]);
    expect(solved).to.eql([idOf(at('66663', 1))]);
  });

  it('queue a miss until it is answered right', () => {
    const store = new Store('');
    const [one, two] = [at('66663', 1), at('12345', 2)];
    for (const position of [one, two, one]) noteAnswer(store, rules, position, false);
    expect(readDrillLog(store, rules).missed).to.eql([two, one]);
    noteAnswer(store, rules, two, true);
    expect(readDrillLog(store, rules)).to.deep.include({ missed: [one], solved: [idOf(two)] });
  });

  it('are set aside if damaged or newer', () => {
    const fixture = JSON.parse(readFixture('drills-v1.json'));
    for (const change of [{ version: 2 }, { missed: [at('77777', 1)] }, { solved: ['a'] }]) {
      const text = JSON.stringify({ ...fixture, ...change });
      const { items, store } = storeWith(text);
      noteAnswer(store, rules, at('12345', 2), false);
      expect([items.get('generala::drills:'), items.size, store.takeProblems().length]).to.eql([text, 2, 1]);
    }
  });
});
