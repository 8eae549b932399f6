import { aTimeout, expect, fixture, oneEvent } from '@open-wc/testing';
import {
  all,
  dice,
  game,
  listen,
  part,
  personsTurn,
  playTurns,
  press,
  shown,
  textOf,
  until,
} from '../support/browser/elements.js';
import { GAME, hostPage, SCRIPT, STRICT } from '../support/browser/host-page.js';

const paperColour = (element) => getComputedStyle(all(element, '[part=scorecard]')[0]).backgroundColor;
const PAPER = 'rgb(251, 245, 228)';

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

  it('adds no global but Lit’s own, and asks the network for nothing', async () => {
    const bare = await hostPage('');
    const { view, element } = await hostPage(SCRIPT + GAME);
    await playTurns(element);
    expect(
      Object.keys(view).filter((name) => !(name in bare.view) && !/^(lit|reactiveElement)/.test(name)),
    ).to.eql([]);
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

describe('an element that moves', () => {
  it('pauses off the page in the computer’s turn, and goes on when put back', async () => {
    const element = await game('', '');
    const holder = element.parentElement;
    element.roll();
    element.score('ones');
    element.remove();
    const heard = listen(element);
    await aTimeout(100);
    expect([element.state.phase, heard]).to.eql(['opponent', []]);
    holder.append(element);
    await personsTurn(element);
    expect(heard.filter(([kind]) => kind === 'score')).to.have.length(1);
  });

  it('stays styled and in play in another document', async () => {
    const element = await game('', '');
    const holder = element.parentElement;
    const { page } = await hostPage('');
    await playTurns(element, 1);
    page.body.append(element);
    await playTurns(element, 1);
    expect([element.state.round, paperColour(element)]).to.eql([3, PAPER]);
    holder.append(element);
  });

  it('plays when it is first put in another document', async () => {
    const { page } = await hostPage('');
    const element = dice(Object.assign(document.createElement('generala-game'), { pace: 'instant' }));
    page.body.append(element);
    await press(element, 'roll');
    await press(element, 'box-ones');
    await personsTurn(element);
    expect([element.state.round, paperColour(element)]).to.eql([2, PAPER]);
    element.remove();
  });

  it('takes its language from around a shadow root', async () => {
    const holder = await fixture('<div lang="pt"></div>');
    holder.attachShadow({ mode: 'closed' }).append((holder.game = document.createElement('generala-game')));
    expect(await shown(holder.game, 'roll')).to.equal('Jogar');
  });

  it('can be played before it is on a page', () => {
    const element = dice(Object.assign(document.createElement('generala-game'), { opponent: 'none' }));
    expect([element.roll(), element.score('ones'), element.state.totals]).to.eql([true, true, [1]]);
  });

  it('submits no form around it', async () => {
    const form = await fixture('<form><generala-game setup></generala-game></form>');
    let submits = 0;
    form.onsubmit = () => !++submits;
    await press(form.firstChild, 'Start');
    await press(form.firstChild, 'roll');
    expect([submits, form.firstChild.state.roll]).to.eql([0, 1]);
    expect(textOf(part(form.firstChild, 'roll'))).to.equal('Roll');
  });
});
