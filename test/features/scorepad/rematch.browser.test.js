import { expect } from '@open-wc/testing';
import {
  afterResult,
  button,
  fillPad,
  pad,
  press,
  idsIn,
  namesOf,
  part,
  reload,
  shown,
  withMethod,
} from '../../support/browser/elements.js';

describe('the end of a game on the pad', () => {
  it('ranks everyone', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    fillPad(element, [6, 18, 6]);
    expect(await shown(element, 'ranking')).to.equal('1. Beto 18 2. Ana 6 2. Caro 6');
  });

  it('ignores a press on Rematch that comes at once', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    fillPad(element, [6, 18, 6]);
    await element.updateComplete;
    button(element, 'Rematch').click();
    expect(element.state.result).not.to.equal(null);
  });

  it('has nothing for axe to find', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    fillPad(element, [6, 18, 6]);
    await element.updateComplete;
    await expect(element).to.be.accessible();
  });

  it('leads to a rematch, which passes the first turn on and keeps a tally', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    fillPad(element, [6, 18, 6]);
    await element.updateComplete;
    await afterResult();
    await press(element, 'Rematch');
    expect(await shown(element, 'status')).to.equal('Beto’s turn. Wins so far: Beto 1.');
    element.winInstantly(2);
    expect(await shown(element, 'tally')).to.equal('Wins so far: Beto 1 and Ana 1.');
    element.newGame();
    expect(element.state.seats.map(({ name }) => name)).to.eql(['Beto', 'Caro', 'Ana']);
  });

  it('lists the wins of namesakes once', async () => {
    const element = await pad('players="Juan, Juan, Ana"');
    element.winInstantly(1);
    expect(await shown(element, 'tally')).to.equal('Wins so far: Juan 1.');
  });

  it('keeps the wins of someone who left, and of a name that is typed otherwise', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    for (const seat of [0, 1]) {
      element.winInstantly(seat);
      element.newGame();
    }
    element.removeSeat(0);
    element.rename(0, 'beto');
    element.winInstantly(0);
    expect(await shown(element, 'tally')).to.equal('Wins so far: beto 2 and Ana 1.');
  });

  it('leaves out the games of other people', async () => {
    (await pad('players="Lu, Zoe"')).winInstantly(0);
    const element = await pad('players="Ana, Beto"');
    element.winInstantly(0);
    expect(await shown(element, 'tally')).to.equal('Wins so far: Ana 1.');
  });

  it('starts the tally afresh after a long break', async () => {
    const element = await pad('players="Ana, Beto"');
    element.winInstantly(0);
    const { now } = Date;
    const later = () => now() + 20 * 3_600_000;
    const status = await withMethod(Date, 'now', later, async () => {
      element.newGame();
      return shown(element, 'status');
    });
    expect(status).to.equal('Ana’s turn. Press a box to write it.');
  });
});

describe('Undo on the blank sheet after a wrong win', () => {
  async function afterRematch() {
    const element = await pad('players="Ana, Beto"');
    element.write(1, 'full', 30);
    element.winInstantly(0);
    await element.updateComplete;
    await afterResult();
    const finished = element.save();
    await press(element, 'Rematch');
    return { element, finished };
  }

  it('goes back to that game, which counts once when it is put right', async () => {
    const { element, finished } = await afterRematch();
    await press(element, 'button-undo');
    expect(element.save()).to.eql(finished);
    await press(element, 'button-undo');
    expect([element.state.totals, element.state.result, await idsIn(element)]).to.eql([[0, 30], null, []]);
    element.winInstantly(1);
    expect([await idsIn(element), await shown(element, 'tally')]).to.eql([
      [finished.id],
      'Wins so far: Beto 1.',
    ]);
  });

  it('does so after a reload, another new game, and an entry that was taken back', async () => {
    const { element: before, finished } = await afterRematch();
    before.newGame();
    const element = await reload(before);
    element.write(0, 'ones', 1);
    await press(element, 'button-undo');
    expect(namesOf(element)).to.eql(['Beto', 'Ana']);
    await press(element, 'button-undo');
    expect(element.save()).to.eql(finished);
  });

  it('does not drop someone who has joined since', async () => {
    const { element } = await afterRematch();
    element.addSeat('Caro');
    await element.updateComplete;
    expect(part(element, 'button-undo').disabled).to.equal(true);
  });

  it('does not reach past a game that was abandoned', async () => {
    const { element } = await afterRematch();
    element.write(0, 'ones', 1);
    element.newGame();
    await element.updateComplete;
    expect(part(element, 'button-undo').disabled).to.equal(true);
  });

  it('is not what the method does, so a script can empty a sheet and stop there', async () => {
    const { element, finished } = await afterRematch();
    expect([element.undo(), await idsIn(element)]).to.eql([false, [finished.id]]);
  });
});
