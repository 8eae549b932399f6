import { expect } from '@open-wc/testing';
import { boxOf, game, part, playTurns, textOf, until } from '../../support/browser/elements.js';
import { hostPage, SCRIPT } from '../../support/browser/host-page.js';
import { laidOut } from '../../support/browser/own-layout.js';

const hasExpert = (holder) => until(() => /same dice \d|dados \d/.test(textOf(part(holder, 'result'))));

describe('the ending of a daily game', () => {
  for (const [width, height, isCardTall] of [
    [360, 560],
    [320, 560, true],
    [640, 300],
    [1000, 700],
  ]) {
    const where = isCardTall ? 'on the first screen' : 'away from where the card was';
    it(`moves nothing at ${width} × ${height}, and has its buttons ${where}`, async () => {
      const attributes =
        'daily daily-start="2026-01-01" lang="es" opponent="none" pace="instant" persist="false"';
      const { element } = await hostPage(`${SCRIPT}<generala-game ${attributes}></generala-game>`, {
        width,
        height,
      });
      const places = (...names) => names.map((name) => JSON.stringify(boxOf(part(element, name))));
      const [before, card] = [places('table', 'button-menu'), boxOf(part(element, 'scorecard'))];
      await playTurns(element);
      await element.updateComplete;
      const buttons = places('button-share', 'button-copy', 'button-calendar');
      await hasExpert(element);
      expect(places('table', 'button-menu')).to.eql(before);
      expect(places('button-share', 'button-copy', 'button-calendar')).to.eql(buttons);
      const { top, right, bottom } = boxOf(part(element, 'button-copy'));
      expect(isCardTall ? bottom <= height : top >= card.bottom || right <= card.left).to.equal(true);
    });
  }

  it('has the streaks, the spread and the time to the next game', async () => {
    const element = await game('daily opponent="none"', '');
    const { totals } = await playTurns(element).then(() => element.state);
    await hasExpert(element);
    const result = part(element, 'result');
    expect(textOf(result)).to.match(
      new RegExp(`You ${totals[0]} .*Streak 1 Best streak 1 .*Next game in \\d+ h`),
    );
    expect(result.querySelector('[role=img]').getAttribute('aria-label')).to.match(
      /^Your totals: from \d+, 1 day$/,
    );
    await expect(element).to.be.accessible();
  });

  it('is in a page’s own layout, styled, and not said twice', async () => {
    const { game: element, find } = await laidOut({ attributes: 'daily' });
    await playTurns(element);
    await hasExpert(find('result'));
    expect(getComputedStyle(part(find('result'), 'result')).display).to.equal('flex');
    expect(textOf(part(find('status'), 'status'))).to.not.contain('Next game');
  });
});
