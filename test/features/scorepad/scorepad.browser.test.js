import { expect } from '@open-wc/testing';
import {
  all,
  game,
  listen,
  pad,
  press,
  readFixture,
  reload,
  shown,
  textOf,
} from '../../support/browser/elements.js';
import { boxesUnder } from '../../support/games.js';

const choices = (element) => all(element, 'dialog .buttons button').map(textOf);

describe('the score pad', () => {
  it('takes a turn in two presses, and says who is next and who leads', async () => {
    const element = await pad('players="Ana, Beto" rules="high-stakes"');
    const heard = listen(element, ['score']);
    await press(element, 'box-full');
    expect(choices(element)).to.eql(['30 armada', '40 servida', 'Scratch Full']);
    await press(element, '40 servida');
    expect(heard).to.eql([['score', { seat: 0, box: 'full', points: 40, servida: true }]]);
    expect(await shown(element, 'status')).to.equal('Beto’s turn. Ana leads by 40 points.');
  });

  it('keeps a whole game, through a reload, and undoes after the end', async () => {
    let element = await pad('players="Ana, Beto"');
    for (const box of boxesUnder(element.state.rules)) {
      for (const seat of [0, 1]) {
        await press(element, `box-${box}`);
        all(element, 'dialog .choice').at(-seat).click();
      }
      if (box === 'sixes') element = await reload(element);
    }
    expect(element.state).to.deep.include({ totals: [261, 0], result: { winners: [0], instant: false } });
    expect(await shown(element, 'result')).to.contain('Ana wins');
    expect([element.undo(), element.state.result, element.state.seat]).to.eql([true, null, 1]);
  });

  it('corrects and clears any entry', async () => {
    const element = await pad('players="Ana, Beto"');
    element.write(1, 'fours', 8);
    for (const name of ['Beto, Fours, 8', '12']) await press(element, name);
    expect(element.state.cards).to.eql([{}, { fours: 12 }]);
    for (const name of ['Beto, Fours, 12', 'Clear']) await press(element, name);
    expect(element.state.cards).to.eql([{}, {}]);
  });

  it('refuses what a box cannot hold', async () => {
    const element = await pad();
    const entries = [
      [0, 'fours', 9],
      [0, 'full', 31],
      [0, 'doble', 100],
      [0, 'chance', 20],
      [2, 'ones', 1],
      [0, 'ones', '1'],
      [0, 'generala', 60],
    ];
    for (const entry of entries) expect(element.write(...entry), entry.join()).to.equal(false);
    expect([
      element.write(0, 'generala', 50),
      element.write(0, 'doble', 100),
      element.write(0, 'generala', 0),
    ]).to.eql([true, true, false]);
  });

  it('records a Generala servida', async () => {
    const element = await pad('players="Ana, Beto"');
    const ends = listen(element, ['end']);
    element.write(0, 'generala', 0);
    expect(element.winInstantly(0)).to.equal(false);
    for (const name of ['box-generala', 'Generala servida!']) await press(element, name);
    expect(ends).to.eql([['end', { winners: [1], instant: true, totals: [0, 0] }]]);
    expect(element.write(0, 'ones', 1)).to.equal(false);
  });

  it('opens a version 1 record, and no game’s', async () => {
    const element = await pad();
    const text = await readFixture('pad-v1.json');
    element.load(text);
    expect(element.save()).to.eql({ ...JSON.parse(text), id: '101836k12qduc8', startedAt: null });
    expect(element.state).to.deep.include({
      cards: [{ full: 35 }, {}],
      result: { winners: [1], instant: true },
    });
    const other = (await game()).save();
    expect(() => element.load(other)).to.throw(/format must be generala-scorepad/);
    expect(() => element.load(text.replace('35', '36'))).to.throw(/entry 1: full must be one of/);
  });
});
