import { expect } from '@open-wc/testing';
import { dice, game, listen, playTurns, record, reload, withStorage } from '../support/browser/elements.js';

const GAMES = 45;

async function gameWithHistory() {
  const element = await game('opponent="none"', '');
  for (let played = 0; played < GAMES; played++) {
    await playTurns(element);
    element.newGame();
  }
  return element;
}

/** Takes every character that is left, as the host site's own data might. */
function fillStorage() {
  for (let size = 1 << 22, key = 0; size >= 1;) {
    try {
      localStorage.setItem(key++, 'x'.repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

describe('a storage that the site has filled', () => {
  it('keeps the game in play, at the cost of the oldest games’ plays', async () => {
    const element = await gameWithHistory();
    const errors = listen(element, ['error']);
    fillStorage();
    await playTurns(element, 10);
    const reloaded = await reload(element);
    expect([reloaded.state.round, errors]).to.eql([11, []]);
    expect((await reloaded.history()).length).to.be.within(GAMES / 2, GAMES - 1);
  });

  it('goes on counting every game, old and new', async () => {
    const element = await gameWithHistory();
    fillStorage();
    await playTurns(element);
    const { id } = element.save();
    const reloaded = dice(await reload(element));
    expect((await reloaded.history())[0].id).to.equal(id);
    expect((await record(reloaded))[1]).to.equal(`${GAMES + 1}`);
  });

  it('gives up no game while it refuses every write', async () => {
    const element = await gameWithHistory();
    const refuse = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    await withStorage('setItem', refuse, () => playTurns(element, 2));
    expect(await (await reload(element)).history()).to.have.length(GAMES);
  });
});
