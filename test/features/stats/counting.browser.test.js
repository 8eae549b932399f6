import { expect } from '@open-wc/testing';
import { dice, game, playTurns, press, reload, shown, statsOf } from '../../support/browser/elements.js';

describe('the statistics', () => {
  it('count each game once, for its rules, until cleared', async () => {
    let element = await game('opponent="none"', '11116');
    await playTurns(element);
    expect(await shown(element, 'status')).to.contain('Your best total yet');
    element = dice(await reload(element));
    element.load(element.save());
    element.newGame();
    await playTurns(element);
    expect(await statsOf(element)).to.eql(['19', '2', '0', '17.5']);
    expect(await statsOf(await game('rules="family"'))).to.eql(['–', '0', '0', '–']);
    for (const name of ['Your record', 'Clear record', 'Press again to clear', 'Close'])
      await press(element, name);
    expect(await statsOf(element)).to.eql(['–', '0', '0', '–']);
  });

  const assists = {
    'a hint': (element) => element.roll() && press(element, 'Hint'),
    'an undo after later dice': (element) =>
      element.roll() && element.score('ones') && element.roll() && element.undo(),
    'a second try at a seed': (element) =>
      Object.assign(element, { seed: 'today' }).roll() && element.newGame(),
  };
  for (const [name, assist] of Object.entries(assists)) {
    it(`take no best total after ${name}`, async () => {
      const element = await game('opponent="none"', '');
      await assist(element);
      await playTurns(element);
      expect(element.state.assisted).to.equal(true);
      expect(await shown(element, 'status')).to.contain('assisted');
      expect((await statsOf(element)).slice(0, 2)).to.eql(['–', '1']);
    });
  }

  it('are not lowered by a second widget', async () => {
    const [high, low] = [await game('opponent="none"', '11116'), await game('opponent="none"', '')];
    await playTurns(low, 5);
    await playTurns(high);
    await playTurns(low);
    expect((await statsOf(low))[0]).to.equal('19');
    expect((await reload(high)).state).to.eql(low.state);
  });
});
