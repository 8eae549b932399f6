import { expect } from '@open-wc/testing';
import {
  dice,
  game,
  listen,
  part,
  playTurns,
  reload,
  shown,
  statsOf,
  withStorage,
} from '../support/browser/elements.js';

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
    expect((await statsOf(reloaded))[1]).to.equal(`${GAMES + 1}`);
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

describe('a full storage', () => {
  const { setItem } = Storage.prototype;
  const refusing = (isRefused) =>
    function (key, text) {
      if (isRefused(key)) throw new DOMException('The quota is used up.', 'QuotaExceededError');
      setItem.call(this, key, text);
    };

  it('is reported once, and told to the player until there is room again', async () => {
    const element = await game('', '');
    const errors = listen(element, ['error']);
    await withStorage(
      'setItem',
      refusing(() => true),
      () => playTurns(element, 3),
    );
    expect(errors.map(([, { message }]) => message))
      .to.have.length(1)
      .and.match(/not be kept.*quota/);
    expect(await shown(element, 'notice')).to.contain('This game will not be kept');
    await playTurns(element, 1);
    expect(part(element, 'notice')).to.equal(undefined);
    expect((await reload(element)).state.round).to.equal(5);
  });

  it('does not count a game again whose last moves found no room', async () => {
    const element = await game('opponent="none"', '');
    await playTurns(element, 10);
    await withStorage(
      'setItem',
      refusing((key) => key.startsWith('generala::game:')),
      () => playTurns(element),
    );
    const reloaded = dice(await reload(element), '66661');
    await playTurns(reloaded);
    expect([reloaded.state, (await statsOf(reloaded))[1]]).to.eql([element.state, '1']);
  });
});
