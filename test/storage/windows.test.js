import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { asSaved } from '../../dist/core/game/table.js';
import { createGame } from '../../dist/engine.js';
import { fakeSharedStorage, openMatch } from '../support/fake-storage.js';
import { boxesUnder, NUMBER_BOXES } from '../support/games.js';
import { seededDice } from '../support/random.js';

const WINDOWS = 3;
const PAD = { isPad: true, seats: ['Ana', 'Beto', 'Caro'].map((name) => ({ name, level: null })) };

const stepsOf = (weights, minLength) =>
  fc.array(
    fc.record({
      act: fc.constantFrom(...Object.entries(weights).flatMap(([act, weight]) => Array(weight).fill(act))),
      at: fc.nat(WINDOWS - 1),
      number: fc.nat(40),
    }),
    { minLength, maxLength: minLength * 2 },
  );

/** Runs steps over several windows. `play` makes the moves; reloads and deliveries are made here. */
function interleave(steps, { isInstant, ...options }, play) {
  const browser = fakeSharedStorage({ isInstant });
  const open = () => openMatch(browser.openArea(), options);
  const windows = Array.from({ length: WINDOWS }, open);
  for (const step of steps) {
    const window = windows[step.at];
    if (step.act === 'reload') {
      // A write is on its way for far less time than a reload takes. Only its event can be later.
      if (!isInstant) browser.settle();
      window.match.sleep();
      windows[step.at] = open();
    } else if (step.act === 'receive') window.area.receive(step.number);
    else if (step.act === 'notify') window.area.notify(step.number);
    else play(window, step);
  }
  browser.settle();
  const fresh = open();
  for (const { match } of [...windows, fresh]) {
    expect(match.state).to.eql(fresh.match.state);
    match.sleep();
  }
  return { windows, fresh };
}

/** What a person might do next, going by what this window shows. */
function nextCommand({ state }, { act, number }) {
  if (act === 'undo') return { type: 'undo' };
  if (act === 'hold') return { type: 'hold', die: number % 5 };
  const open = boxesUnder(state.rules).filter((box) => state.cards[0][box] === undefined);
  return state.roll ? { type: 'score', box: open[number % open.length] } : { type: 'roll' };
}

/** Starts near the end, where counting twice can happen. */
function withBoxesLeft({ match }, left) {
  for (const box of boxesUnder(match.record.rules).slice(left)) {
    match.play({ type: 'roll' });
    match.play({ type: 'score', box });
  }
}

describe('several windows, with reloads and late storage events', () => {
  it('lose no move that was accepted, and count each game once', async () => {
    const steps = stepsOf({ move: 14, hold: 1, undo: 1, newGame: 3, reload: 2, notify: 8 }, 250);
    let gamesInAll = 0;
    const property = fc.asyncProperty(steps, fc.nat(), async (steps, seed) => {
      // One game that hears every accepted move, and throws the same dice.
      const rollDie = seededDice(seed);
      let model = createGame({ rollDie });
      const finished = [];
      const { fresh } = interleave(steps, { isInstant: true, rollDie: seededDice(seed) }, (window, step) => {
        if (step.act === 'newGame') {
          if (!window.match.state.result) return;
          window.newGame();
          if (!window.match.record.turns.length) model = createGame({ rollDie });
          return;
        }
        const command = nextCommand(window.match, step);
        if (!window.match.play(command)) return;
        expect(model[command.type](command.die ?? command.box)).to.equal(true);
        if (model.state.result) finished.unshift(model.save().turns);
      });
      expect(fresh.match.state).to.eql(model.state);
      expect((await fresh.storage.finishedGames()).map(({ turns }) => turns)).to.eql(finished);
      expect(fresh.storage.stats(model.state.rules).games).to.equal(finished.length);
      gamesInAll += finished.length;
    });
    await fc.assert(property, { seed: 9, numRuns: 10 });
    expect(gamesInAll).to.be.above(5);
  });

  it('agree after moves made at the same instant, and count the game once if it stands finished', () => {
    const steps = stepsOf({ move: 5, hold: 1, undo: 1, reload: 1, receive: 5, notify: 5 }, 20);
    const seen = { finished: 0, lost: 0 };
    const property = fc.property(steps, fc.nat(), (steps, seed) => {
      const start = [{ act: 'start', at: 0 }, ...[1, 2].map((at) => ({ act: 'reload', at }))];
      const { windows, fresh } = interleave(
        [...start, ...steps],
        { rollDie: seededDice(seed) },
        (window, step) =>
          step.act === 'start'
            ? withBoxesLeft(window, 2)
            : window.match.play(nextCommand(window.match, step)),
      );
      const { result, rules, totals } = fresh.match.state;
      const { games, fullCardPoints } = fresh.storage.stats(rules);
      expect([games, fullCardPoints]).to.eql(result ? [1, totals[0]] : [0, 0]);
      seen.finished += games;
      seen.lost += windows.filter(({ heard }) => heard.includes('error')).length;
    });
    fc.assert(property, { seed: 10, numRuns: 60 });
    expect(Math.min(seen.finished, seen.lost)).to.be.above(10);
  });

  it('keep every entry of a pad that has a box to itself, however they cross', () => {
    const steps = stepsOf({ write: 4, reload: 1, receive: 3, notify: 3 }, 25);
    const property = fc.property(steps, (steps) => {
      const cards = [{}, {}, {}];
      const free = cards.flatMap((_, seat) =>
        NUMBER_BOXES.map((box, face) => ({ seat, box, points: face + 1 })),
      );
      const { fresh } = interleave(steps, PAD, ({ match }, { number }) => {
        const [entry] = free.splice(number % free.length, 1);
        if (entry && match.play({ type: 'enter', entry })) cards[entry.seat][entry.box] = entry.points;
      });
      expect(fresh.match.state.cards).to.eql(cards);
    });
    fc.assert(property, { seed: 11, numRuns: 60 });
  });
});

describe('two changes at the same instant', () => {
  function twoWindows(options) {
    const browser = fakeSharedStorage();
    const [first, second] = [0, 1].map(() => openMatch(browser.openArea(), options));
    return { first, second, settle: browser.settle };
  }
  const write = ({ match }, seat, box, points) => match.play({ type: 'enter', entry: { seat, box, points } });
  const notices = (...windows) => windows.map(({ match }) => match.notice);

  it('leave the later move in both windows, and only the loser says so', () => {
    const { first, second, settle } = twoWindows({ rollDie: seededDice(1) });
    for (const { match } of [first, second]) match.play({ type: 'roll' });
    const later = second.match.record;
    settle();
    expect([first.match.record, second.match.record]).to.eql([later, later]);
    expect(notices(first, second)).to.eql(['overtaken', undefined]);
    expect([first.heard.slice(3), second.heard.slice(3)]).to.eql([['change', 'error'], []]);
  });

  it('leave the later entry in one box of a pad', () => {
    const { first, second, settle } = twoWindows(PAD);
    write(first, 0, 'full', 30);
    write(first, 1, 'ones', 2);
    write(second, 0, 'full', 35);
    settle();
    expect(first.match.state.cards).to.eql([{ full: 35 }, { ones: 2 }, {}]);
    expect(notices(first, second)).to.eql(['overtaken', undefined]);
  });

  it('keep an undo on a pad beside an entry in another box', () => {
    const { first, second, settle } = twoWindows(PAD);
    write(first, 0, 'full', 30);
    settle();
    first.match.play({ type: 'undo' });
    write(second, 1, 'ones', 2);
    settle();
    expect([first.match.state.cards, second.match.state.cards]).to.eql(Array(2).fill([{}, { ones: 2 }, {}]));
    expect(notices(first, second)).to.eql([undefined, undefined]);
  });

  it('end a pad once when they fill its last two boxes', async () => {
    const { first, second, settle } = twoWindows({ isPad: true });
    for (const box of boxesUnder(first.match.record.rules).slice(2)) write(first, 0, box, 0);
    settle();
    write(first, 0, 'ones', 1);
    write(second, 0, 'twos', 2);
    settle();
    expect([first, second].map(({ heard }) => heard.includes('end'))).to.eql([false, true]);
    expect(await first.storage.finishedGames()).to.eql([asSaved(first.match.record)]);
  });

  it('give no entry to whoever has just moved into its seat', () => {
    const { first, second, settle } = twoWindows(PAD);
    write(first, 0, 'full', 30);
    second.match.play({ type: 'moveSeat', from: 0, to: 2 });
    settle();
    expect([first.match.state.totals, ...notices(first, second)]).to.eql([[0, 0, 0], 'overtaken', undefined]);
  });

  it('carry no entry of the old game into a new one', () => {
    const { first, second, settle } = twoWindows(PAD);
    write(first, 0, 'full', 30);
    settle();
    write(first, 1, 'ones', 2);
    second.newGame();
    settle();
    expect(first.match.state.cards).to.eql([{}, {}, {}]);
    expect(notices(first, second)).to.eql(['overtaken', undefined]);
  });
});

describe('a tab that still runs the release before ids', () => {
  function beside() {
    const browser = fakeSharedStorage();
    const [window, oldTab] = [openMatch(browser.openArea(), { rollDie: seededDice(1) }), browser.openArea()];
    const oldGame = createGame({ rollDie: seededDice(1) });
    const playInOldTab = (boxes) => {
      for (const box of boxes) oldGame.roll() && oldGame.score(box);
      const saved = JSON.stringify({ ...oldGame.save(), id: undefined, startedAt: undefined });
      oldTab.set('generala::game:["",[["",null]],null]', saved);
      browser.settle();
    };
    return { window, oldTab, playInOldTab };
  }

  it('is followed, and what it finishes is not counted a second time', async () => {
    const { window, playInOldTab } = beside();
    playInOldTab(boxesUnder(window.match.record.rules));
    expect(window.match.state.phase).to.equal('finished');
    expect(window.storage.stats(window.match.record.rules).games).to.equal(0);
    expect(await window.storage.finishedGames()).to.have.length(1);
  });

  it('cannot overwrite a game that has gone further', () => {
    const { window, oldTab, playInOldTab } = beside();
    withBoxesLeft(window, 5);
    playInOldTab(['ones']);
    expect([window.match.state.round, openMatch(oldTab).match.state.round]).to.eql([7, 7]);
  });
});
