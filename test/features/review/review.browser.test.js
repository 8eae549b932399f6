import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { reviewGame } from '../../../dist/engine.js';
import {
  all,
  button,
  click,
  focused,
  game,
  listen,
  part,
  playTurns,
  press,
  textOf,
  until,
} from '../../support/browser/elements.js';

async function reviewed(attributes, script = '') {
  const element = await game(attributes, script);
  await playTurns(element);
  await press(element, 'Review');
  await until(() => all(element, '.chart').length);
  return element;
}

const first = (element, selector) => all(element, selector)[0];

describe('the review', () => {
  it('shows each seat’s breakdown, costliest decisions, chances and faces', async () => {
    const element = await game('rules="family" opponent="expert"', '');
    await playTurns(element);
    await press(element, 'Review');
    await until(() => all(element, 'details').length === 2);
    const { seats } = await reviewGame(element.save());
    expect(seats[0].mistakes).to.be.above(20);
    all(element, 'details').forEach((section, seat) => {
      const [breakdown, faces] = all(section, 'dl').map((list) =>
        all(list, 'dd').map((each) => Number(textOf(each))),
      );
      expect(breakdown[0]).to.equal(151.9);
      expect(breakdown.pop()).to.equal(element.state.totals[seat]);
      // Luck takes up the rounding of the other figures.
      expect(breakdown[1]).to.be.closeTo(seats[seat].luck, 0.151);
      expect(-breakdown[2]).to.be.closeTo(seats[seat].mistakes, 0.051);
      expect([faces.length, faces[4]]).to.eql([6, 0]);
      expect(all(section, '.chart')).to.have.length(1);
      expect(textOf(section)).to.contain(seat ? 'Not a point given away' : 'Better: ');
    });
  });

  it('leads with the points given away', async () => {
    const element = await reviewed('rules="obligada" opponent="expert"');
    const { seats } = await reviewGame(element.save());
    expect(Number(textOf(first(element, '.given-away b')))).to.be.closeTo(seats[0].mistakes, 0.051);
  });

  it('tells an estimated chance only in tens', async () => {
    const element = await reviewed('rules="obligada" opponent="expert"');
    for (let turn = 0; turn < 22; turn++) {
      expect(textOf(first(element, '.chart-head span'))).to.match(/^(about|under|over) [1-9]0%$/);
      button(element, 'Next turn').click();
      await element.updateComplete;
    }
    expect(textOf(first(element, '.stepper'))).to.equal('End of the game');
  });

  it('steps through a game played alone by keys that the page never hears, and by the chart', async () => {
    const element = await reviewed('opponent="none"', '11156 22256');
    const heard = [];
    element.addEventListener('keydown', ({ key }) => heard.push(key));
    element.addEventListener('input', ({ type }) => heard.push(type));
    const slider = first(element, 'input[type=range]');
    slider.focus();
    await sendKeys({ press: 'ArrowRight' });
    await element.updateComplete;
    expect(slider.getAttribute('aria-valuetext')).to.equal('Round 2 · You. You wrote 6 in Twos.');
    expect(first(element, '.throws svg').getAttribute('aria-label')).to.equal('2, 2, 2, 5, 6');
    expect(all(element, '.past-card li').slice(0, 3).map(textOf)).to.eql(['Ones 3', 'Twos 6', 'Threes open']);
    expect(heard).to.eql([]);
    await click(first(element, '.chart'));
    expect(slider.valueAsNumber).to.be.oneOf([5, 6]);
  });

  it('says which boxes were open, and why the better move is better', async () => {
    const element = await reviewed('opponent="none"', '66665');
    const explanation = textOf(first(element, '.past-turn .mistake'));
    expect(explanation).to.contain('Still open: Ones, Twos,');
    expect(explanation).to.contain(
      'Scratch Ones. Better: Keep 6-6-6-6 It scores more this turn, on average.',
    );
  });

  it('sets a mistake as a puzzle that counts toward nothing', async () => {
    const element = await reviewed('opponent="none"', '66665');
    const before = [JSON.stringify({ ...localStorage }), element.save()];
    const heard = listen(element);
    const verdict = () => textOf(first(element, '.verdict'));
    const opener = button(element, 'Try it again');
    opener.focus();
    await press(element, 'Try it again');
    await press(element, 'Ones 0');
    expect(verdict()).to.match(/^Scratch Ones is what was played, and gives away [\d.]+ points/);
    await press(element, 'Poker 45');
    expect(verdict()).to.contain('gives away 10.9 points');
    for (const die of all(element, '[part~=button-puzzle-die]').slice(0, 4)) die.click();
    await press(element, 'Keep 6-6-6-6');
    expect(verdict()).to.equal('Yes! Keep 6-6-6-6 gives nothing away.');
    await press(element, 'Back to the review');
    expect(focused().dataset.place).to.equal(opener.dataset.place);
    expect([JSON.stringify({ ...localStorage }), element.save(), heard]).to.eql([...before, []]);
  });

  it('goes through a game that was won at once', async () => {
    const element = await reviewed('', '44444');
    expect(textOf(first(element, '.turn-outcome'))).to.equal('Generala servida!');
    expect(part(element, 'panel').innerHTML).not.to.contain('NaN');
  });
});
