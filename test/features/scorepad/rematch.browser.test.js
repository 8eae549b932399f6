import { aTimeout, expect } from '@open-wc/testing';
import {
  afterResult,
  all,
  button,
  game,
  pad,
  part,
  playTurns,
  press,
  shown,
  textOf,
} from '../../support/browser/elements.js';
import { hostPage, SCRIPT } from '../../support/browser/host-page.js';
import { boxesUnder } from '../../support/games.js';

const boxOf = (node) => node.getBoundingClientRect();

function finish(element, sixesBySeat) {
  for (const box of boxesUnder(element.state.rules)) {
    sixesBySeat.forEach((sixes, seat) => element.write(seat, box, box === 'sixes' ? sixes : 0));
  }
}

describe('the pad under Obligada', () => {
  it('offers only the box that is due, corrections and the instant win, while `write` takes any', async () => {
    const element = await pad('rules="obligada" players="Ana, Beto"');
    element.write(0, 'ones', 2);
    await element.updateComplete;
    const offered = all(element, 'tbody button:enabled').map((each) => each.getAttribute('aria-label'));
    expect(offered).to.eql(['Ana, Ones, 2', 'Beto, Ones', 'Ana, Twos']);
    expect(await shown(element, 'status')).to.equal('Beto’s turn. The box due is Ones.');
    expect(element.write(0, 'poker', 40)).to.equal(true);
    for (const name of ['box-ones', 'Generala servida!']) await press(element, name);
    expect(element.state.result).to.eql({ winners: [1], instant: true });
  });
});

describe('the pad’s words', () => {
  it('say what undo takes back, and why a Generala cannot be cleared', async () => {
    const element = await pad('players="Ana"');
    element.write(0, 'generala', 50);
    element.write(0, 'doble', 100);
    await press(element, 'Ana, Generala, 50');
    expect(await shown(element, 'panel')).to.contain('cannot be scratched or cleared while Doble is scored');
    await press(element, 'Close');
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

describe('the end of a game on the pad', () => {
  it('ranks everyone, and a rematch passes the first turn on and keeps a tally', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    finish(element, [6, 18, 6]);
    expect(await shown(element, 'ranking')).to.equal('1. Beto 18 2. Ana 6 2. Caro 6');
    button(element, 'Rematch').click();
    expect(element.state.result).not.to.equal(null);
    await expect(element).to.be.accessible();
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

  it('starts the tally afresh on another evening', async () => {
    const element = await pad('players="Ana, Beto"');
    element.winInstantly(0);
    const { now } = Date;
    Date.now = () => now() + 20 * 3_600_000;
    element.newGame();
    const status = await shown(element, 'status').finally(() => (Date.now = now));
    expect(status).to.equal('Ana’s turn. Press a box to write it.');
  });
});

describe('the screen', () => {
  async function withWakeLock(request, test) {
    Object.defineProperty(navigator, 'wakeLock', { configurable: true, value: { request } });
    await test().finally(() => delete navigator.wakeLock);
  }

  it('stays on from the first entry until the end, a long silence or the pad’s removal', () => {
    const locks = [];
    const request = async () => (
      locks.push({
        released: false,
        async release() {
          this.released = true;
        },
      }),
      locks.at(-1)
    );
    return withWakeLock(request, async () => {
      const element = await pad();
      const heldAfter = async (act) => {
        act();
        await element.updateComplete;
        await aTimeout(0);
        return locks.filter(({ released }) => !released).length;
      };
      expect(await heldAfter(() => {})).to.equal(0);
      expect(await heldAfter(() => element.write(0, 'ones', 1))).to.equal(1);
      expect(await heldAfter(() => element.write(1, 'ones', 1))).to.equal(1);
      expect(await heldAfter(() => element.winInstantly(0))).to.equal(0);

      const { setTimeout } = window;
      let afterSilence;
      window.setTimeout = (callback, delay) =>
        delay > 60_000 ? void (afterSilence = callback) : setTimeout(callback, delay);
      expect(await heldAfter(() => element.undo()).finally(() => (window.setTimeout = setTimeout))).to.equal(
        1,
      );
      expect(await heldAfter(afterSilence)).to.equal(0);
      expect(await heldAfter(() => element.write(0, 'twos', 2))).to.equal(1);
      expect(await heldAfter(() => element.remove())).to.equal(0);
    });
  });

  it('is left alone where the browser refuses', () =>
    withWakeLock(
      () => Promise.reject(new Error('low battery')),
      async () => {
        const element = await pad();
        element.write(0, 'ones', 1);
        await aTimeout(20);
        expect(await shown(element, 'status')).to.contain('Player 2’s turn');
      },
    ));
});

describe('many seats on a phone', () => {
  const names = 'Mariana,Marcela,Martina,Marcos,Mario,Marta,Ana,Beto,Caro,Dani,Eli,Fede'.split(',');
  for (const tag of ['generala-game', 'generala-scorepad']) {
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      it(`${tag} has the boxes in turn in view at ${width} × ${height}, with 3, 6 and 12`, async () => {
        for (const count of [3, 6, 12]) {
          const { page } = await hostPage(`${SCRIPT}<${tag} players="${names.slice(0, count)}"></${tag}>`, {
            width,
            height,
          });
          const element = page.querySelector(tag);
          await element.updateComplete;
          const boxes = all(element, '[part~=box]').map(boxOf);
          expect(boxes).to.have.length(11);
          expect(Math.min(...boxes.flatMap((box) => [box.width, box.height])), `${count}`).to.be.at.least(35);
          expect(boxOf(element).bottom, `${count}`).to.be.at.most(height);
        }
      });
    }
  }

  it('have the pad’s whole result in view sideways', async () => {
    for (const count of [2, 12]) {
      const { page } = await hostPage(
        `${SCRIPT}<generala-scorepad persist="off" players="${names.slice(0, count)}"></generala-scorepad>`,
        { width: 640, height: 360 },
      );
      const element = page.querySelector('generala-scorepad');
      await element.updateComplete;
      if (count === 2) element.winInstantly(0);
      else finish(element, Array(count).fill(6).with(0, 12));
      await element.updateComplete;
      expect(element.state.result.winners).to.eql([0]);
      expect(boxOf(element).bottom, `${count}`).to.be.at.most(360);
    }
  });

  it('have their standings and the whole sheet a press away, where a pad’s entries can be corrected', async () => {
    const played = await game('players="Ana, Beto, Caro"', '12346 11146');
    await playTurns(played, 2);
    await press(played, 'button-sheet');
    expect(await shown(played, 'ranking')).to.equal('1. Beto 3 2. Ana 1 3. Caro 0');
    await expect(played).to.be.accessible();

    const element = await pad('players="Ana, Beto, Caro"');
    element.write(2, 'fours', 8);
    for (const name of ['button-sheet', 'Caro, Fours, 8', '12', 'Players']) await press(element, name);
    expect([element.state.totals, textOf(all(element, 'h2')[0])]).to.eql([[0, 0, 12], 'Players']);
    await expect(element).to.be.accessible();
    expect([button(element, 'Move player 1 up').disabled, part(element, 'panel').open]).to.eql([true, true]);
  });
});
