import { expect, oneEvent } from '@open-wc/testing';
import {
  all,
  dice,
  PAPER,
  paperColour,
  playTurns,
  press,
  shown,
  until,
} from '../support/browser/elements.js';
import { GAME, hostPage, SCRIPT, STRICT } from '../support/browser/host-page.js';

describe('the script', () => {
  it('plays fully styled under the strictest policy', async () => {
    const { element, problems } = await hostPage(
      `${SCRIPT}<generala-game rules="family" opponent="champion" pace="fast" sound></generala-game>`,
      { policy: STRICT },
    );
    dice(element).roll();
    for (const name of ['Hint', 'Odds', 'How to play', 'Close', 'Log', 'Close']) await press(element, name);
    element.pace = 'instant';
    await playTurns(element);
    await press(element, 'Review');
    await until(() => all(element, '.chart').length);
    expect([paperColour(element), [...problems], all(element, 'style, [style]').length]).to.eql([
      PAPER,
      [],
      0,
    ]);
  });

  const otherOrigin = SCRIPT.replace('/dist', `//localhost:${location.port}/dist`);
  const ownLit = `<script type="module" src="/test/support/browser/own-lit.js"></script>`;
  const pages = {
    'after the element': GAME + SCRIPT,
    twice: SCRIPT + GAME + SCRIPT,
    'as a module': SCRIPT.replace('src', 'type="module" src') + GAME,
    'from another origin': otherOrigin + GAME,
    'beside the page’s own Lit': ownLit + SCRIPT + GAME,
    'beside the package’s modules': `<script type="module" src="/dist/index.js"></script>${SCRIPT}${GAME}`,
    'as the package’s modules': `<script type="module" src="/dist/index.js"></script>${GAME}`,
    'on a page that extends prototypes': `<script>Array.prototype.last = () => 0; Math.random = () => 0.5</script>${SCRIPT}${GAME}`,
    'among elements that shadow globals': `<img name="cookie"><form id="exports"></form><a id="process"></a>${SCRIPT}${GAME}`,
  };
  for (const [name, body] of Object.entries(pages)) {
    it(`works when loaded ${name}`, async () => {
      const { element, problems } = await hostPage(body);
      await playTurns(element, 2);
      expect([element.state.round, all(element, 'generala-die').length, [...problems]]).to.eql([3, 5, []]);
    });
  }

  it('keeps its accents on a page that is not UTF-8', async () => {
    const { element, page } = await hostPage(
      `<meta charset="windows-1252">${SCRIPT}<generala-game lang="es"></generala-game>`,
    );
    expect(page.characterSet).not.to.equal('UTF-8');
    expect(await shown(element, 'status')).to.equal('Te toca. Tirá los dados.');
  });

  it('reads properties that were set before it loaded', async () => {
    const early = `Object.assign(document.querySelector('generala-game'), { doble: 'false', fullPoints: '31', players: [{ name: 'Lu' }], rollDie: () => 3 })`;
    const { element } = await hostPage(`${GAME}<script>${early}</script>${SCRIPT}`);
    element.roll();
    expect(element.state.rules).to.include({ doble: false, fullPoints: 31 });
    expect(await shown(element, 'result')).to.contain('Lu wins');
  });

  it('has those properties as soon as it is defined, and lets a later value stand', async () => {
    const early = `const game = Object.assign(document.querySelector('generala-game'), { players: 'A, B, C', seed: 'early' });
      customElements.whenDefined('generala-game').then(() => { window.seats = game.state.seats.length; game.seed = 'later' })`;
    const { element, view } = await hostPage(`${GAME}<script>${early}</script>${SCRIPT}`);
    expect([view.seats, element.state.seed]).to.eql([3, 'later']);
  });

  it('adds no global but Lit’s own', async () => {
    const bare = await hostPage('');
    const { view, element } = await hostPage(SCRIPT + GAME);
    await playTurns(element);
    expect(
      Object.keys(view).filter((name) => !(name in bare.view) && !/^(lit|reactiveElement)/.test(name)),
    ).to.eql([]);
  });

  it('asks the network for nothing', async () => {
    const { view, element } = await hostPage(SCRIPT + GAME);
    await playTurns(element);
    const requests = view.performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1));
    expect(requests.filter((name) => !['watch-problems.js', 'generala.js'].includes(name))).to.eql([]);
  });

  it('plays in a sandboxed frame, where storage is denied', async () => {
    const answer = oneEvent(window, 'message');
    const play = `const game = document.querySelector('generala-game'); game.roll(); game.score('ones');
      game.updateComplete.then(() => parent.postMessage([game.state.round, problems], '*'))`;
    await hostPage(
      `${SCRIPT}<generala-game opponent="none" seed="a"></generala-game><script>${play}</script>`,
      { sandbox: 'allow-scripts' },
    );
    expect((await answer).data).to.eql([2, []]);
  });
});
