import { expect } from '@open-wc/testing';
import { dice, game, pad, playTurns, reload, withMethod } from '../support/browser/elements.js';
import { boxesUnder } from '../support/games.js';

describe('history()', () => {
  it('gives finished games, newest first, each as it was saved', async () => {
    const element = await game('', '');
    await playTurns(element);
    const first = element.save();
    element.rules = 'family';
    dice(element, '44444').roll();
    const second = element.save();
    element.newGame();
    element.roll();
    expect(await (await reload(element)).history()).to.eql([second, first]);
    expect([await (await game('storage-key="b"')).history(), await (await pad()).history()]).to.eql([[], []]);
  });

  it('keeps its order when the clock is set back', async () => {
    const element = await game('', '44444 55555');
    element.roll();
    const { now } = Date;
    const yesterday = () => now() - 86_400_000;
    await withMethod(Date, 'now', yesterday, async () => {
      element.newGame();
      element.roll();
    });
    expect((await element.history()).map(({ turns }) => turns[0].throws[0].dice[0])).to.eql([5, 4]);
  });

  it('follows a pad that is corrected or opened again after its end', async () => {
    const element = await pad('players="Ana"');
    for (const box of boxesUnder(element.state.rules)) element.write(0, box, 0);
    element.write(0, 'full', 35);
    expect(await element.history()).to.eql([element.save()]);
    element.write(0, 'ones', null);
    expect(await element.history()).to.eql([]);
    element.write(0, 'ones', 2);
    expect(await element.history()).to.eql([element.save()]);
  });

  it('keeps a past pad that is loaded and undone', async () => {
    const element = await pad();
    element.winInstantly(0);
    const past = element.save();
    element.newGame();
    element.load(past);
    element.undo();
    expect(await element.history()).to.eql([past]);
  });

  it('lasts as long as the page with persist off', async () => {
    const element = await game('persist="false"', '44444');
    element.roll();
    expect([await element.history(), localStorage.length]).to.eql([[element.save()], 0]);
  });
});
