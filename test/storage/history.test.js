import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { createGame, resolveRules } from '../../dist/engine.js';
import { clearGames } from '../../dist/features/stats/clear.js';
import { anyRules, anySeats } from '../support/arbitraries.js';
import { fakeSharedStorage, openMatch } from '../support/fake-storage.js';
import { boxesUnder, playOut, sum } from '../support/games.js';
import { seededDice } from '../support/random.js';

const people = (...names) => names.map((name) => ({ name, level: null }));

/** Every turn takes three rolls, which makes the longest record. */
function longGame(seats) {
  const game = createGame({ seats, rollDie: seededDice(seats.length) });
  for (const box of boxesUnder(game.state.rules)) {
    for (const seat of seats.keys()) {
      while (game.roll()) game.hold(seat % 5, true);
      game.score(box);
    }
  }
  return game.save();
}

/** Finishes `count` games that differ only in their ids and, by `seatsOf`, their names. */
function finishMany({ storage }, record, count, seatsOf = () => record.seats) {
  for (let index = 0; index < count; index++) {
    storage.history.put({ ...record, id: `game${String(index).padStart(10, '0')}`, seats: seatsOf(index) });
  }
}

const charactersOn = (area) => sum(area.keys().map((key) => key.length + area.get(key).length));
const openWindow = () => openMatch(fakeSharedStorage().openArea());

describe('the history', () => {
  it('gives back any game exactly as it was saved', async () => {
    const property = fc.asyncProperty(
      anyRules,
      anySeats([null, 'easy'], 4),
      fc.string(),
      async (rules, seats, seed) => {
        const game = createGame({ rules, seats, seed });
        await playOut(game);
        const { storage } = openWindow();
        storage.history.put(game.save());
        expect(await storage.finishedGames()).to.eql([game.save()]);
      },
    );
    await fc.assert(property, { seed: 13, numRuns: 4 });
  });

  it('holds 500 two-seat games in under 500,000 characters, and older ones lose no count and no best', async () => {
    const window = openWindow();
    const record = longGame(people('A'.repeat(40), 'B'.repeat(40)));
    const lucky = createGame({ rollDie: () => 6, rules: { instantWin: false } });
    await playOut(lucky);
    window.storage.history.put(lucky.save());
    finishMany(window, record, 800);

    const listed = await window.storage.finishedGames();
    expect(charactersOn(window.area)).to.be.below(500_000);
    expect(listed.length).to.be.within(500, 799);
    expect(listed[0].id).to.equal('game0000000799');
    const reloaded = openMatch(window.area).storage;
    expect(reloaded.stats(record.rules)).to.include({ games: 800, fullCards: 1600 });
    expect(reloaded.stats(lucky.state.rules)).to.include({ games: 1, best: lucky.state.totals[0] });

    clearGames(reloaded, record.rules);
    expect([record.rules, lucky.state.rules].map((rules) => reloaded.stats(rules).games)).to.eql([0, 1]);
  });

  it('stays under its size with twelve new names every game', () => {
    const window = openWindow();
    const record = longGame(people(...'abcdefghijkl'));
    finishMany(window, record, 300, (game) =>
      record.seats.map(({ name }) => ({ name: `${name}${game}`.repeat(20), level: null })),
    );
    expect(charactersOn(window.area)).to.be.below(500_000);
    expect(window.storage.stats(record.rules)).to.include({ games: 300, fullCards: 3600 });
  });

  it('counts a game too large to keep, which pushes no other out', async () => {
    const window = openWindow();
    const record = longGame(people('Ana'));
    finishMany(window, record, 3, (game) => people(game === 2 ? 'W'.repeat(600_000) : 'Ana'));
    expect(await window.storage.finishedGames()).to.have.length(2);
    expect(window.storage.stats(resolveRules()).games).to.equal(3);
  });
});
