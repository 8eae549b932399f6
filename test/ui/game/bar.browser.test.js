import { expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  all,
  boxOf,
  click,
  expectAccessible,
  focused,
  game,
  listen,
  pad,
  part,
  playTurns,
  press,
  textOf,
  texts,
  until,
} from '../../support/browser/elements.js';
import { hostPage, SCRIPT } from '../../support/browser/host-page.js';

const isShown = (node) => boxOf(node).width > 0;

async function opened(element) {
  await click(part(element, 'button-menu'));
  await element.updateComplete;
  return element;
}

describe('the bar', () => {
  for (const lang of ['en', 'es', 'pt']) {
    for (const attributes of ['', 'daily', 'server="/rooms"', 'daily server="/rooms"']) {
      it(`is one line with three buttons at most, at 320 px in ${lang} with "${attributes}"`, async () => {
        const element = await game(`lang="${lang}" ${attributes}`, '', 320);
        const space = () => boxOf(part(element, 'scorecard')).top - boxOf(part(element, 'table')).top;
        const buttons = all(element, '.bar button').filter(isShown);
        expect(buttons.length).to.be.within(1, 3);
        expect(space()).to.be.below(46);
        for (const text of all(element, '[part=round], [part=banner] p'))
          expect(boxOf(text).height).to.be.below(24);
        await playTurns(element);
        expect(space()).to.be.below(46);
      });
    }
  }

  for (const attributes of ['lang="es"', 'lang="pt" daily server="/rooms"']) {
    it(`stays one line beside a brand, with ${attributes}`, async () => {
      const element = await game(attributes, '', 320);
      element.innerHTML = '<strong slot="brand">El Diario de la Mañana</strong>';
      await until(() => !all(element, '.bar > .item').length);
      expect(boxOf(part(element, 'scorecard')).top - boxOf(part(element, 'table')).top).to.be.below(48);
    });
  }

  it('offers no rooms with rooms off', async () => {
    const element = await game('server="/rooms" rooms="off"');
    expect([part(element, 'room-bar'), element.can('room')]).to.eql([undefined, false]);
    const refusal = await element.openRoom('Ana').catch(({ message }) => message);
    expect(refusal).to.equal('the attribute "rooms" is off');
    element.rooms = true;
    await element.updateComplete;
    expect(textOf(part(element, 'button-invite'))).to.equal('Invite');
  });
});

describe('the menu', () => {
  it('names every item in words, on the pad too', async () => {
    const element = await opened(await game('pace="normal"'));
    expect(texts(element, '[part=menu] button')).to.include.members([
      'New game',
      'Log',
      'Your record',
      'Players',
      'How to play',
      'Odds',
      'Speed: normal',
      'Sound',
    ]);
    await expectAccessible(element);
    expect(texts(await pad(), '[part=menu] button')).to.eql([
      'New game',
      'Your record',
      'Players',
      'How to play',
    ]);
  });

  it('closes at a choice, but stays for a setting', async () => {
    const element = await opened(await game());
    const heard = listen(element, ['panel']);
    await click(part(element, 'button-sound'));
    await element.updateComplete;
    expect([
      isShown(part(element, 'menu')),
      part(element, 'button-sound').getAttribute('aria-pressed'),
    ]).to.eql([true, 'true']);
    await click(part(element, 'button-log'));
    await element.updateComplete;
    expect([isShown(part(element, 'menu')), heard]).to.eql([false, [['panel', { panel: 'log' }]]]);
  });

  it('closes at a press beside it, which does nothing else', async () => {
    const element = await opened(await game());
    await click(part(element, 'cup'));
    await element.updateComplete;
    expect([isShown(part(element, 'menu')), element.state.roll]).to.eql([false, 0]);
  });

  it('closes when the focus goes to the page', async () => {
    const element = await opened(await game());
    (await fixture('<input />')).focus();
    await element.updateComplete;
    expect(isShown(part(element, 'menu'))).to.equal(false);
  });

  it('takes the arrows and Escape, passing over an item that the page has hidden', async () => {
    await fixture('<style>generala-game::part(button-log) { display: none }</style>');
    const element = await opened(await game());
    expect(isShown(part(element, 'button-log'))).to.equal(false);
    for (const press of ['ArrowDown', 'ArrowDown', 'r']) await sendKeys({ press });
    expect([textOf(focused()), element.state.roll]).to.eql(['Your record', 0]);
    await sendKeys({ press: 'Escape' });
    expect([isShown(part(element, 'menu')), focused() === part(element, 'button-menu')]).to.eql([
      false,
      true,
    ]);
  });

  for (const [width, height] of [
    [320, 560],
    [640, 300],
  ]) {
    it(`shows every item inside the table at ${width} × ${height}`, async () => {
      const { element } = await hostPage(`${SCRIPT}<generala-game lang="es" daily></generala-game>`, {
        width,
        height,
      });
      await press(element, 'button-menu');
      const table = boxOf(part(element, 'table'));
      const items = all(element, '[part=menu] button').map(boxOf);
      expect(
        items.filter(
          ({ right, bottom, height: tall }) => right > table.right || bottom > table.bottom || tall < 36,
        ),
      ).to.eql([]);
    });
  }
});
