import { expect, fixture } from '@open-wc/testing';
import { all, faces, game, pad, playTurns, press, until } from '../helpers.js';

describe('axe finds nothing', () => {
  for (const scheme of ['light', 'dark']) {
    const inScheme = `color-scheme="${scheme}"`;

    it(`in any phase, ${scheme}`, async () => {
      const element = await game(
        `${inScheme} players=":easy, Ana, Beto" rules="family"`,
        '12346 12346 12346 44422',
      );
      await expect(element).to.be.accessible();
      element.pace = 'slow';
      element.roll();
      await expect(element).to.be.accessible();
      element.pace = 'instant';
      await until(() => element.state.phase === 'roll1');
      for (let roll = 0; roll < 3; roll++) {
        element.roll();
        element.hold(roll);
        await expect(element).to.be.accessible();
      }
      await playTurns(element);
      await expect(element).to.be.accessible();
      const lucky = await game(inScheme, '66666');
      lucky.roll();
      await expect(lucky).to.be.accessible();
    });

    it(`in any panel, ${scheme}`, async () => {
      const element = await game(`${inScheme} rules="obligada" setup`, '');
      await expect(element).to.be.accessible();
      await press(element, 'Start');
      await playTurns(element);
      for (const name of ['Log', 'Your record', 'How to play', 'Review']) {
        await press(element, name);
        await until(() => name !== 'Review' || all(element, '.chart').length);
        await expect(element).to.be.accessible();
        await press(element, 'Close');
      }
    });

    it(`on the pad, or a die or a card alone, ${scheme}`, async () => {
      const element = await pad(`${inScheme} players="a, b, c, d, e, f"`);
      element.write(0, 'full', 0);
      await expect(element).to.be.accessible();
      await press(element, 'box-generala');
      await expect(element).to.be.accessible();
      await expect(
        await fixture(`<generala-die ${inScheme} value="3" held></generala-die>`),
      ).to.be.accessible();
      const card = await fixture(`<generala-scorecard ${inScheme}></generala-scorecard>`);
      await expect(Object.assign(card, { dice: faces('23456'), roll: 1 })).to.be.accessible();
    });
  }
});
