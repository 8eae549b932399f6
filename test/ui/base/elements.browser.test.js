import { aTimeout, expect, fixture } from '@open-wc/testing';
import {
  dice,
  game,
  listen,
  PAPER,
  paperColour,
  part,
  personsTurn,
  playTurns,
  press,
  shown,
  textOf,
} from '../../support/browser/elements.js';
import { hostPage } from '../../support/browser/host-page.js';

describe('the elements are plain Lit', () => {
  it('a subclass has attributes of its own beside the game’s', async () => {
    class ClubGame extends customElements.get('generala-game') {
      static properties = { clubName: { attribute: 'club-name' } };
    }
    customElements.define('club-game', ClubGame);
    const element = dice(await fixture('<club-game club-name="Tortoni" doble="no"></club-game>'));
    expect([element.clubName, element.state.rules.doble, element.roll()]).to.eql(['Tortoni', false, true]);
  });

  it('they observe no attribute that the manifest lacks', async () => {
    const { modules } = await (await fetch('/dist/custom-elements.json')).json();
    for (const { tagName, attributes } of modules[0].declarations) {
      expect(customElements.get(tagName).observedAttributes).to.have.members(
        attributes.map(({ name }) => name),
      );
    }
  });

  it('reading `state` sends nothing and stores nothing', async () => {
    const element = await game('', '');
    element.roll();
    const [stored, heard] = [{ ...localStorage }, listen(element)];
    element.rules = 'family';
    expect([element.state.roll, heard, { ...localStorage }]).to.eql([0, [], stored]);
    await element.updateComplete;
    expect(heard.map(([kind]) => kind)).to.eql(['change']);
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
