import { expect } from '@open-wc/testing';
import {
  afterResult,
  all,
  dice,
  expectAccessible,
  game,
  part,
  press,
  readFixture,
  reload,
  shown,
  texts,
  until,
} from '../../support/browser/elements.js';

const levelOf = (element) => element.state.seats[1].level;

async function choose(element, name) {
  element.showPanel('opponent');
  await element.updateComplete;
  all(element, '[part~=button-level]')
    .find(({ textContent }) => textContent.includes(name))
    .click();
  await element.updateComplete;
}

async function winAtOnce(element) {
  element.newGame();
  dice(element, '66666').roll();
  await element.updateComplete;
}

describe('the choice of opponent', () => {
  it('shows the four, each with a face and a line', async () => {
    const element = await game();
    expect(await shown(element, 'button-opponent')).to.equal('Against Chola');
    await press(element, 'button-opponent');
    expect(texts(element, '[part~=button-level] b')).to.eql(['Nico', 'Chola', 'Profe', 'Reina']);
    expect(all(element, '[part~=button-level] svg')).to.have.length(4);
    expect(await shown(element, 'panel')).to.contain('bold when behind');
    await expectAccessible(element);
  });

  for (const attributes of ['opponent="classic"', 'opponent="none"', 'players="Ana, :easy"']) {
    it(`is not offered with ${attributes}`, async () => {
      const element = await game(attributes);
      expect([part(element, 'button-opponent'), element.can('opponent')]).to.eql([undefined, false]);
    });
  }

  it('goes when the page names the default opponent later', async () => {
    const element = await game();
    element.opponent = 'classic';
    await element.updateComplete;
    expect(part(element, 'button-opponent')).to.equal(undefined);
    element.opponent = undefined;
    expect(await shown(element, 'button-opponent')).to.equal('Against Chola');
  });

  it('gives way, from the next game, on a page that names the default opponent', async () => {
    const choosing = await game('', '');
    await choose(choosing, 'Reina');
    choosing.roll();
    choosing.remove();
    const element = await game('opponent="classic"');
    expect([levelOf(element), element.state.roll]).to.eql(['champion', 1]);
    element.newGame();
    await until(() => levelOf(element) === 'classic');
  });

  it('is read as it was first stored', async () => {
    localStorage.setItem('generala::opponent', await readFixture('opponent-v1.json'));
    const element = await game();
    await until(() => levelOf(element) === 'expert');
  });

  it('outlasts a reload, a new game and a new table, and assists nothing', async () => {
    const element = await game();
    await choose(element, 'Profe');
    const reloaded = await reload(element);
    reloaded.newGame();
    expect([levelOf(reloaded), reloaded.state.assisted, reloaded.opponent]).to.eql([
      'expert',
      false,
      'classic',
    ]);
    const daily = await game('daily');
    await until(() => levelOf(daily) === 'expert');
    expect(levelOf(await game('opponent="easy"'))).to.equal('easy');
  });

  it('asks before it gives up a game in progress', async () => {
    const element = await game('', '');
    element.roll();
    await choose(element, 'Nico');
    expect(await shown(element, 'panel')).to.contain(
      'Start a new game against Nico? The game in progress will be lost.',
    );
    await press(element, 'Cancel');
    expect([levelOf(element), element.state.roll]).to.eql(['classic', 1]);
    await choose(element, 'Reina');
    await press(element, 'button-confirm');
    expect([levelOf(element), element.state.roll]).to.eql(['champion', 0]);
  });

  it('keeps the game when its own opponent is chosen again', async () => {
    const element = await game('', '');
    element.roll();
    await choose(element, 'Chola');
    expect([part(element, 'panel').open, element.state.roll]).to.eql([false, 1]);
  });

  it('offers the next one at the third win', async () => {
    const element = await game();
    for (let wins = 0; wins < 2; wins++) await winAtOnce(element);
    expect(part(element, 'button-next-opponent')).to.equal(undefined);
    await winAtOnce(element);
    expect(await shown(element, 'button-next-opponent')).to.equal('Play Profe');
    await afterResult();
    await press(element, 'button-next-opponent');
    expect([levelOf(element), element.state.phase]).to.eql(['expert', 'roll1']);
  });
});
