import { expect } from '@open-wc/testing';
import {
  all,
  button,
  game,
  listen,
  pad,
  part,
  press,
  readFixture,
  reload,
  shown,
  textOf,
} from '../../support/browser/elements.js';
import { boxesUnder } from '../../support/games.js';

const choices = (element) => all(element, 'dialog .buttons button').map(textOf);

const HEADLINE = 'Doble Generala servida!';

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

  it('opens a saved pad of version 1', async () => {
    const element = await pad();
    const text = await readFixture('pad-v1.json');
    element.load(text);
    expect(element.save()).to.eql({ ...JSON.parse(text), id: '101836k12qduc8', startedAt: null });
    expect(element.state).to.deep.include({
      cards: [{ full: 35 }, {}],
      result: { winners: [1], instant: true },
    });
  });

  it('refuses a saved game', async () => {
    const element = await pad();
    const other = (await game()).save();
    expect(() => element.load(other)).to.throw(/format must be generala-scorepad/);
  });

  it('refuses a saved pad with points that a box cannot hold', async () => {
    const element = await pad();
    const text = await readFixture('pad-v1.json');
    expect(() => element.load(text.replace('35', '36'))).to.throw(/entry 1: full must be one of/);
  });
});

describe('the pad under Obligada', () => {
  it('offers only the box that is due, and corrections', async () => {
    const element = await pad('rules="obligada" players="Ana, Beto"');
    element.write(0, 'ones', 2);
    await element.updateComplete;
    const offered = all(element, 'tbody button:enabled').map((each) => each.getAttribute('aria-label'));
    expect(offered).to.eql(['Ana, Ones, 2', 'Beto, Ones', 'Ana, Twos']);
    expect(await shown(element, 'status')).to.equal('Beto’s turn. The box due is Ones.');
  });

  it('takes any box from `write`', async () => {
    const element = await pad('rules="obligada" players="Ana, Beto"');
    element.write(0, 'ones', 2);
    expect(element.write(0, 'poker', 40)).to.equal(true);
  });

  it('offers the instant win in the box that is due', async () => {
    const element = await pad('rules="obligada" players="Ana, Beto"');
    element.write(0, 'ones', 2);
    for (const name of ['box-ones', 'Generala servida!']) await press(element, name);
    expect(element.state.result).to.eql({ winners: [1], instant: true });
  });
});

describe('the pad’s words', () => {
  it('say why a Generala cannot be cleared', async () => {
    const element = await pad('players="Ana"');
    element.write(0, 'generala', 50);
    element.write(0, 'doble', 100);
    await press(element, 'Ana, Generala, 50');
    expect(await shown(element, 'panel')).to.contain('cannot be scratched or cleared while Doble is scored');
  });

  it('say what undo took back', async () => {
    const element = await pad('players="Ana"');
    element.write(0, 'generala', 50);
    element.write(0, 'doble', 100);
    await press(element, 'Undo');
    expect(await shown(element, 'status')).to.contain('Took back Ana’s 100 in Doble Generala.');
  });
});

describe('undo on the pad', () => {
  it('tells a scratch and a correction from a score', async () => {
    const element = await pad('players="Ana"');
    const tipAfter = async (box, points) => {
      element.write(0, box, points);
      await element.updateComplete;
      return button(element, 'Undo').title;
    };
    expect(await tipAfter('poker', 0)).to.equal('Takes back Ana’s scratch in Poker.');
    expect(await tipAfter('full', 30)).to.equal('Takes back Ana’s 30 in Full.');
    expect(await tipAfter('full', 35)).to.equal('Puts back what Ana had in Full.');
  });
});

describe('doble-wins on the pad', () => {
  it('lets the pad record a win only while Generala is scored and Doble open', async () => {
    const element = await pad('doble-wins instant-win="false" players="Ana, Beto, Caro, Dani"');
    element.write(1, 'generala', 0);
    element.write(2, 'generala', 50);
    element.write(2, 'doble', 0);
    element.write(3, 'generala', 50);
    expect([0, 1, 2, 3].map((seat) => element.winInstantly(seat))).to.eql([false, false, false, true]);
    expect((await reload(element)).state.result).to.eql({ winners: [3], instant: true });
  });

  it('is offered by the pad’s Doble box, and not by its Generala box', async () => {
    const element = await pad('doble-wins players="Ana"');
    await press(element, 'box-doble');
    expect(part(element, 'button-instant-win')).to.equal(undefined);
    await press(element, 'Close');
    element.write(0, 'generala', 50);
    await press(element, 'Ana, Generala, 50');
    expect([Boolean(button(element, 'Clear')), Boolean(part(element, 'button-instant-win'))]).to.eql([
      true,
      false,
    ]);
    await press(element, 'Close');
    await press(element, 'box-doble');
    expect(await shown(element, 'button-instant-win')).to.equal(HEADLINE);
    await press(element, HEADLINE);
    expect(await shown(element, 'result')).to.contain(HEADLINE);
  });
});
