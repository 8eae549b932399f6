import { fixture } from '@open-wc/testing';
import { all, expectAccessible, game, pad, playTurns, press, until } from '../support/browser/elements.js';
import { faces } from '../support/games.js';

describe('axe finds nothing', () => {
  for (const scheme of ['light', 'dark']) {
    const inScheme = `color-scheme="${scheme}"`;

    it(`in any phase, ${scheme}`, async () => {
      const element = await game(
        `${inScheme} players=":easy, Ana, Beto" rules="family"`,
        '12346 12346 12346 44422',
      );
      await expectAccessible(element);
      element.pace = 'slow';
      element.roll();
      await expectAccessible(element);
      element.pace = 'instant';
      await until(() => element.state.phase === 'roll1');
      for (let roll = 0; roll < 3; roll++) {
        element.roll();
        element.hold(roll);
        await expectAccessible(element);
      }
      await playTurns(element);
      await expectAccessible(element);
      const lucky = await game(inScheme, '66666');
      lucky.roll();
      await expectAccessible(lucky);
    });

    it(`in any panel, ${scheme}`, async () => {
      const element = await game(`${inScheme} rules="obligada" setup`, '');
      await expectAccessible(element);
      await press(element, 'Start');
      await playTurns(element);
      for (const name of ['Log', 'Your record', 'How to play', 'Review']) {
        await press(element, name);
        await until(() => name !== 'Review' || all(element, '.chart').length);
        await expectAccessible(element);
        await press(element, 'Close');
      }
    });

    it(`on the pad, ${scheme}`, async () => {
      const element = await pad(`${inScheme} players="a, b, c, d, e, f"`);
      element.write(0, 'full', 0);
      await expectAccessible(element);
      await press(element, 'box-generala');
      await expectAccessible(element);
    });

    it(`on a die or a card alone, ${scheme}`, async () => {
      await expectAccessible(await fixture(`<generala-die ${inScheme} value="3" held></generala-die>`));
      const card = await fixture(`<generala-scorecard ${inScheme}></generala-scorecard>`);
      await expectAccessible(Object.assign(card, { dice: faces('23456'), roll: 1 }));
    });
  }
});
