import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { createGame, scoreBox } from '../../../dist/engine.js';
import { anyRules, anySeats } from '../../support/arbitraries.js';
import { BOXES, boxesUnder, faces, failureOf, playOut, scripted, sum } from '../../support/games.js';

const TWO_PEOPLE = [{ name: 'Ana' }, { name: 'Beto' }];

function play(game, ...boxes) {
  for (const box of boxes) expect(game.roll() && game.score(box), box).to.equal(true);
}

describe('a turn', () => {
  it('has three rolls, and keeps what is held', () => {
    const game = createGame({ rollDie: scripted('12345 666 55') });
    expect([game.hold(0), game.score('ones')]).to.eql([false, false]);
    game.roll();
    game.hold(0);
    game.hold(1, true);
    game.roll();
    expect(game.state).to.deep.include({ phase: 'roll3', dice: faces('12666') });
    for (const die of [0, 1, 2, 3, 4]) game.hold(die);
    game.roll();
    expect(game.state).to.deep.include({ phase: 'score', roll: 3, dice: faces('55666') });
    expect([game.roll(), game.hold(0), game.score('full')]).to.eql([false, false, true]);
    expect(game.state).to.deep.include({ phase: 'roll1', round: 2, dice: [], cards: [{ full: 30 }] });
  });

  it('is not served after throwing all five again', () => {
    const game = createGame({ rollDie: scripted('12345 66666') });
    game.roll();
    play(game, 'generala');
    expect(game.state).to.deep.include({ result: null, totals: [50] });
  });

  it('fills Obligada from the top', () => {
    const game = createGame({ rules: { obligada: true }, rollDie: scripted('12345') });
    game.roll();
    expect([game.score('escalera'), game.score('twos'), game.score('ones')]).to.eql([false, false, true]);
  });

  it('is won by a served Generala under Obligada too', () => {
    const game = createGame({ rules: { obligada: true }, rollDie: scripted('12345 66666') });
    play(game, 'ones');
    game.roll();
    expect(game.state.phase).to.equal('instantWin');
  });

  it('does not grow the record when a die is toggled', () => {
    const game = createGame();
    game.roll();
    const before = game.save();
    for (let press = 0; press < 10; press++) game.hold(2);
    expect(game.save()).to.eql(before);
  });
});

describe('the end', () => {
  it('comes at once with a served Generala, whatever the totals', () => {
    const game = createGame({ seats: TWO_PEOPLE, rollDie: scripted('66663 22222') });
    play(game, 'poker');
    game.roll();
    expect(game.state).to.deep.include({ result: { winners: [1], instant: true }, totals: [45, 0] });
    expect([game.roll(), game.score('generala'), game.undo()]).to.eql([false, false, false]);
  });

  it('does not come with five alike once Generala is scratched', () => {
    const game = createGame({ rollDie: scripted('12346 33333') });
    play(game, 'generala', 'doble');
    expect(game.state).to.deep.include({ result: null, cards: [{ generala: 0, doble: 0 }] });
  });

  it('is a draw on equal totals', async () => {
    const state = await playOut(createGame({ seats: TWO_PEOPLE, rollDie: scripted('12345'.repeat(22)) }));
    expect(state).to.deep.include({
      phase: 'finished',
      totals: [40, 40],
      result: { winners: [0, 1], instant: false },
    });
  });

  it('can reach 360', () => {
    const rolls = '12345 66666 66666 11111 22222 33333 44444 55555 66666 12345 11122 11112';
    const game = createGame({ rollDie: scripted(rolls) });
    game.roll();
    play(game, 'generala', 'doble', ...BOXES.slice(0, 9));
    expect(game.state.totals).to.eql([360]);
  });

  it('rejects `settled` when the dice fail a computer', async () => {
    const game = createGame({ seats: [{}, { level: 'easy' }], rollDie: scripted('12346') });
    play(game, 'ones');
    expect(await failureOf(game.settled())).to.contain('out of scripted dice');
  });
});

describe('any game', () => {
  const anyPress = fc.oneof(
    fc.constant(['roll']),
    fc.constant(['roll']),
    fc.tuple(fc.constant('hold'), fc.integer({ min: -1, max: 5 })),
    fc.tuple(fc.constant('score'), fc.constantFrom(...BOXES, 'chance', 'yacht', '__proto__')),
    fc.constantFrom(['undo'], ['score', 'ones'], ['score', 'twos']),
  );
  const presses = fc.array(anyPress, { minLength: 30, maxLength: 90 });

  it('stays legal under any presses', () => {
    const property = fc.property(
      anyRules,
      anySeats([null], 3),
      fc.string(),
      presses,
      (rules, seats, seed, list) => {
        const game = createGame({ rules, seats, seed });
        for (const [method, value] of list) {
          const before = game.state;
          const accepted = game[method](value);
          const after = game.state;
          if (!accepted) expect(after).to.eql(before);
          else if (method === 'roll') {
            expect(after.roll).to.equal(before.roll + 1);
            before.held.forEach((held, die) => held && expect(after.dice[die]).to.equal(before.dice[die]));
          } else if (method === 'score') {
            expect(before.cards[before.seat]).not.to.have.own.property(value);
            expect(after.cards[before.seat][value]).to.equal(scoreBox(value, before, before.rules));
          }
          expect(after.totals).to.eql(after.cards.map((card) => sum(Object.values(card))));
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('is the same after saving and loading at any moment', () => {
    const property = fc.property(
      anyRules,
      anySeats([null], 4),
      fc.string(),
      presses,
      (rules, seats, seed, list) => {
        const [game, copy] = [createGame({ rules, seats, seed }), createGame()];
        for (const [method, value] of list) {
          copy.load(JSON.stringify(game.save()));
          expect(copy.state).to.eql(game.state);
          expect(copy[method](value)).to.equal(game[method](value));
          // The two first rolls may fall in different milliseconds.
          expect({ ...copy.save(), startedAt: null }).to.eql({ ...game.save(), startedAt: null });
        }
      },
    );
    fc.assert(property, { seed: 2, numRuns: 15 });
  });

  it('ends legally under any rules and seats', async () => {
    const seats = anySeats([null, 'easy', 'classic', 'expert'], 12);
    const property = fc.asyncProperty(anyRules, seats, fc.string(), async (rules, seats, seed) => {
      const game = createGame({ rules, seats: seats.slice(0, 1 + (seed.length % 3) * 6), seed });
      const state = await playOut(game);
      const { result, cards, totals } = state;
      if (result.instant) expect(new Set(state.dice).size).to.equal(1);
      else {
        for (const card of cards) expect(card).to.have.all.keys(boxesUnder(state.rules));
        expect(result.winners).to.eql(
          [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals)),
        );
      }
      const copy = createGame();
      copy.load(game.save());
      expect(copy.state).to.eql(state);
    });
    await fc.assert(property, { seed: 3, numRuns: 6 });
  });
});
