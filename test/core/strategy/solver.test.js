import { expect } from 'chai';
import { describe, it } from 'node:test';
import { combinationOdds, createGame, createSolver, resolveRules, reviewGame } from '../../../dist/engine.js';
import { at, faces, failureOf, onlyOpen, playOut, scripted, sum } from '../../support/games.js';

const standard = resolveRules();

describe('the solver for points', () => {
  const PRESETS = {
    argentine: 162.4695,
    'wild-ace': 163.855,
    'puerto-rican': 156.1885,
    'high-stakes': 169.3757,
    tournament: 162.5344,
    family: 151.899,
    obligada: 76.2171,
  };
  for (const [preset, points] of Object.entries(PRESETS)) {
    it(`expects ${points} under ${preset}`, async () => {
      expect(await createSolver(resolveRules({ preset })).expectedPoints({})).to.be.closeTo(points, 5e-5);
    });
  }

  it('agrees with Joseph Heled’s solver on its rules', async () => {
    const bare = { doble: false, instantWin: false, servidaBonus: 0, generalaServidaBonus: 0 };
    const rules = resolveRules({ straights: 'natural', fiveAsFull: true, ...bare });
    expect(await createSolver(rules).expectedPoints({})).to.be.closeTo(147.4605073388, 1e-9);
  });

  it('ranks every legal move, and keeps a served 6-6-6-6 for 10.9 points more', async () => {
    const ranked = await createSolver(standard).rankMoves(at('66663', 1));
    expect(ranked).to.have.length(11 + 9);
    expect(ranked[0].move).to.eql({ type: 'roll', keep: faces('6666') });
    expect(ranked[0].value - ranked.find(({ move }) => move.box === 'poker').value).to.be.closeTo(10.9, 0.05);
  });

  it('stops thinking when asked to', async () => {
    const stop = new AbortController();
    const thinking = createSolver(resolveRules({ fullPoints: 31, chance: true })).expectedPoints(
      {},
      stop.signal,
    );
    stop.abort(new Error('stopped'));
    expect(await failureOf(thinking)).to.equal('stopped');
  });

  for (const [name, position, cause] of [
    ['six dice', at('123456', 1), /five faces/],
    ['a 7', at('12347', 1), /five faces from 1 to 6/],
    ['a fourth roll', at('12345', 4), /roll must be/],
    ['a full card', at('12345', 1, onlyOpen()), /card of seat 0 is full/],
    ['a seat that is not there', { ...at('12345', 1), seat: 1 }, /seat must be/],
    ['a box that is not on the card', at('12345', 1, { chance: 20 }), /"chance"/],
  ]) {
    it(`rejects ${name}`, async () => {
      expect(await failureOf(createSolver(standard).rankMoves(position))).to.match(cause);
    });
  }
});

describe('the solver for winning', () => {
  const solver = createSolver(standard, 'win');
  const finishedRival = (total) => ({ ...onlyOpen(), sixes: total });
  const lastTurn = (dice, roll, open, behind) => ({
    ...at(dice, roll),
    cards: [finishedRival(behind), onlyOpen(open)],
    seat: 1,
  });

  it('gives the exact chance on the last turn', async () => {
    const [best] = await solver.rankMoves(lastTurn('23452', 1, 'escalera', 18));
    expect(best.move.keep).to.eql(faces('2345'));
    expect(best.value).to.be.closeTo(5 / 9, 1e-5);
  });

  it('shares a draw equally', async () => {
    expect((await solver.rankMoves(lastTurn('66612', 3, 'sixes', 18)))[0].value).to.equal(0.5);
  });

  it('needs a rival', async () => {
    expect(await failureOf(solver.rankMoves(at('12346', 1)))).to.contain('two or more');
  });
});

describe('odds', () => {
  it('of a whole turn are the known ones', () => {
    const { escalera, full, poker, generala, doble } = combinationOdds(standard);
    expect([escalera, full, poker].map((chance) => chance.toFixed(4))).to.eql(['0.3212', '0.3629', '0.2908']);
    expect([generala.toFixed(5), doble]).to.eql(['0.04603', 0]);
  });

  it('of one die and two rolls are the known ones', () => {
    expect(combinationOdds(standard, {}, faces('6666'), 1).generala).to.be.closeTo(11 / 36, 1e-12);
    expect(combinationOdds(standard, {}, faces('2345'), 1).escalera).to.be.closeTo(20 / 36, 1e-12);
  });
});

describe('the review', () => {
  const balance = ({ par, luck, mistakes, traded }) => par + luck - mistakes - traded;

  it('adds up to each total, and finds no fault with the expert', async () => {
    const game = createGame({
      rules: { preset: 'family' },
      seats: [{}, { level: 'expert' }],
      seed: 'review',
    });
    const { totals, result } = await playOut(game);
    const { seats, chances } = await reviewGame(game.save());
    seats.forEach((seat, index) => expect(balance(seat)).to.be.closeTo(totals[index], 1e-9));
    expect(seats[0].mistakes + seats[0].traded).to.be.closeTo(
      sum(seats[0].decisions.map(({ cost }) => cost)),
      1e-9,
    );
    expect(seats[0].mistakes).to.be.above(20);
    expect(sum(seats[0].faces)).to.equal(50);
    expect(seats[1].decisions).to.eql([]);
    expect(chances).to.have.length(21);
    expect(chances.at(-1)[result.winners[0]]).to.equal(1);
  });

  it('calls what the champion gives up a trade, not a mistake', async () => {
    const game = createGame({
      rules: { preset: 'family' },
      seats: [{ level: 'champion' }, { level: 'champion' }],
      seed: 'b',
    });
    await playOut(game);
    const { seats } = await reviewGame(game.save());
    expect(seats.map(({ mistakes }) => mistakes)).to.eql([0, 0]);
    expect(seats[0].traded + seats[1].traded).to.be.above(0);
  });

  it('adds up to the total then expected after an instant win', async () => {
    const game = createGame({ rollDie: scripted('12346 55555') });
    await playOut(game);
    const [seat] = (await reviewGame(game.save())).seats;
    const [best] = await createSolver(standard).rankMoves(at('55555', 1, { ones: 1 }));
    expect(balance(seat)).to.be.closeTo(1 + best.value, 1e-9);
    expect(seat.faces).to.eql([1, 1, 1, 1, 5, 1]);
  });
});
