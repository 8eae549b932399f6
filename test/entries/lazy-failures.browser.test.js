import { expect } from '@open-wc/testing';
import {
  all,
  button,
  dice,
  landed,
  listen,
  part,
  personsTurn,
  press,
  shown,
  textOf,
  until,
} from '../support/browser/elements.js';
import { hostPage, STRICT } from '../support/browser/host-page.js';

let visits = 0;

/** The lazy entry from a folder in which every chunk fails to arrive until `restore` is called. */
async function offline(body) {
  const folder = `/flaky/${Date.now()}-${visits++}`;
  const page = await hostPage(
    `<script type="module" src="${folder}/dist/lazy/generala.js"></script>${body}`,
    {
      policy: STRICT,
    },
  );
  return { ...page, restore: () => fetch(`${folder}/restore`) };
}

const saysMissing = (element) =>
  until(() => all(element, '[part=notice]').some((line) => /did not load/.test(textOf(line))));

describe('a chunk of the lazy entry that fails to arrive', () => {
  it('is said to be missing in its panel, and comes with another try', async () => {
    const { element, restore, problems } = await offline('<generala-game></generala-game>');
    const errors = listen(element, ['error']);
    dice(element).roll();
    await press(element, 'How to play');
    await saysMissing(element);
    await restore();
    await press(element, 'Try again');
    await until(() => part(element, 'panel')?.textContent.includes('Cubilete'));
    expect(getComputedStyle(all(element, 'kbd')[0]).display).to.equal('inline-block');
    expect([element.state.roll, errors.length, [...problems]]).to.eql([1, 1, []]);
  });

  it('is tried again at a press on a part outside the game', async () => {
    const { element, page, restore } = await offline(
      '<generala-game id="g"></generala-game><generala-button for="g" action="help"></generala-button>',
    );
    dice(element).roll();
    await saysMissing(element);
    await restore();
    page.querySelector('generala-button').click();
    await until(() => part(element, 'panel')?.textContent.includes('Cubilete'));
  });

  it('leaves a game in English until its language comes', async () => {
    const { element, restore } = await offline('<generala-game lang="es"></generala-game>');
    await saysMissing(element);
    expect(await shown(element, 'roll')).to.equal('Roll');
    await restore();
    await press(element, 'Try again');
    await until(() => textOf(part(element, 'roll')) === 'Tirar');
    expect(part(element, 'notice')).to.equal(undefined);
  });

  it('makes the expert wait for a press', async () => {
    const { element, restore } = await offline(
      '<generala-game opponent="expert" pace="instant"></generala-game>',
    );
    dice(element).roll();
    element.score('ones');
    await until(() => textOf(part(element, 'status')).includes('did not load'));
    expect(await shown(element, 'roll')).to.equal('Try again');
    await restore();
    await press(element, 'roll');
    await personsTurn(element);
    expect(element.state.round).to.equal(2);
  });

  it('marks a game assisted only when the hint comes', async () => {
    const { element, restore } = await offline('<generala-game opponent="none"></generala-game>');
    dice(element, '66663').roll();
    await landed(element);
    await press(element, 'Hint');
    await saysMissing(element);
    expect([element.state.assisted, await shown(element, 'status')]).to.eql([
      false,
      'Poker servida! Keep dice and roll again, or pick a box.',
    ]);
    await restore();
    await press(element, 'Hint');
    await until(() => textOf(part(element, 'status')).includes('Keep 6-6-6-6'));
    expect(element.state.assisted).to.equal(true);
  });

  it('leaves a pad its methods', async () => {
    const { page, restore } = await offline('<generala-scorepad></generala-scorepad>');
    const element = page.querySelector('generala-scorepad');
    await until(() => element.hasUpdated);
    await saysMissing(element);
    expect(element.write(0, 'full', 30)).to.equal(true);
    await restore();
    await press(element, 'Try again');
    await until(() => button(element, 'Player 1, Full, 30'));
  });
});
