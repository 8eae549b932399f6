import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { isMistake, judge } from '../../../dist/core/strategy/judge.js';
import { reviewGame } from '../../../dist/engine.js';
import { gameBy, gameByHints, gameOf } from '../../support/coached-games.js';
import {
  all,
  button,
  click,
  expectAccessible,
  focused,
  game,
  listen,
  part,
  playTurns,
  press,
  textOf,
  texts,
  until,
} from '../../support/browser/elements.js';

async function opened(element) {
  element.showPanel('review');
  await until(() => texts(element, 'h3').includes('Costliest decisions'));
  return element;
}

async function reviewed(attributes, script = '') {
  const element = await game(attributes, script);
  await playTurns(element);
  return opened(element);
}

const first = (element, selector) => all(element, selector)[0];

describe('the review', () => {
  it('shows each seat’s breakdown, costliest decisions, chances and faces', async () => {
    const element = await game('rules="family" opponent="expert"', '');
    await playTurns(element);
    element.showPanel('review');
    await until(() => texts(element, 'h3').filter((text) => text === 'Costliest decisions').length === 2);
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
      expect(textOf(section)).to.contain(seat ? 'Not one mistake' : 'Better: ');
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
    const explanation = textOf(first(element, '.past-turn .decision'));
    expect(explanation).to.contain('Still open: Ones, Twos,');
    expect(explanation).to.contain(
      'Played: Scratch Ones Better: Keep 6-6-6-6 Played on for the most points, the turn ends in Poker 69% of the time.',
    );
  });

  it('sets a mistake as a puzzle that counts toward nothing', async () => {
    const element = await reviewed('opponent="none"', '66665');
    const before = [JSON.stringify({ ...localStorage }), element.save()];
    const heard = listen(element);
    const verdict = () => textOf(first(element, '.feedback'));
    const opener = first(element, '.past-turn [part~=button-try-again]');
    opener.focus();
    opener.click();
    await press(element, 'Ones 0');
    await until(() => verdict() !== 'Thinking…');
    expect(verdict()).to.match(/^“Scratch Ones” is what was played, and costs [\d.]+ points/);
    await press(element, 'Poker 45');
    expect(verdict()).to.contain('costs 10.9 points');
    for (const die of all(element, '[part~=button-puzzle-die]').slice(0, 4)) die.click();
    await press(element, 'Keep 6-6-6-6');
    expect(verdict()).to.match(/^Yes! “Keep 6-6-6-6” is right\./);
    await press(element, 'Back to the review');
    expect(focused()).to.equal(opener);
    expect([JSON.stringify({ ...localStorage }), element.save(), heard]).to.eql([...before, []]);
  });

  it('goes through a game that was won at once', async () => {
    const element = await reviewed('', '44444');
    expect(textOf(first(element, '.turn-outcome'))).to.equal('Generala servida!');
    expect(part(element, 'panel').innerHTML).not.to.contain('NaN');
  });
});

describe('the verdict', () => {
  async function reviewOfSaved(record) {
    const element = await game();
    element.load(record);
    return opened(element);
  }
  const ratings = (element) => texts(element, '.rating');

  it('comes first, with the play, the luck and the costliest mistake', async () => {
    const element = await reviewed('opponent="none"', '66665');
    const [{ luck, decisions }] = (await reviewGame(element.save())).seats;
    expect(texts(element, 'dialog h3').slice(0, 4)).to.eql([
      'Your play',
      'Your luck',
      'The decision that cost most',
      'The game in detail',
    ]);
    expect(ratings(element)[0]).to.contain('Needs work');
    expect(ratings(element)[1]).to.contain(`The dice gave ${Math.abs(Math.round(luck))} points`);
    expect(textOf(first(element, '.verdict .decision'))).to.contain(`Round ${decisions[0].round}, roll 1`);
    await press(element, 'Go to drills');
    expect(textOf(first(element, 'dialog h2'))).to.equal('Drills');
  });

  it('finds no mistake in a game played by the hint, though that gave up points to win', async () => {
    const record = await gameByHints({ seed: 's4', seats: [{}, { level: 'expert' }] });
    expect((await reviewGame(record)).seats[0].traded).to.be.above(1);
    const element = await reviewOfSaved(record);
    expect(ratings(element)[0]).to.equal('Your play Flawless No points lost to mistakes.');
    expect(all(element, '.verdict .decision, .missed-win, [part~=button-try-again]')).to.eql([]);
  });

  it('adds up no costs that are too small to be mistakes', async () => {
    const record = await gameBy({ seed: 't9', seats: [{}] }, async (position, tables) => {
      const { options } = await judge(tables, position);
      return options.findLast((option) => !isMistake(option)).move;
    });
    expect((await reviewGame(record)).seats[0].mistakes).to.be.above(0.05);
    expect(ratings(await reviewOfSaved(record))[0]).to.equal(
      'Your play Flawless No points lost to mistakes.',
    );
  });

  it('lists the one mistake, and not the costlier moves of the hint', async () => {
    const record = await gameByHints({ seed: 's8', seats: [{}, { level: 'expert' }] }, { slipsOnce: true });
    const { decisions } = (await reviewGame(record)).seats[0];
    expect(decisions.findIndex(({ forWin }) => !forWin)).to.be.above(2);
    const element = await reviewOfSaved(record);
    const shown = all(element, '.verdict .decision, details:first-of-type .columns > :last-child .decision');
    const { round, roll } = decisions.find(({ forWin }) => !forWin);
    expect(shown.map((each) => textOf(first(each, 'small')))).to.eql(
      Array(2).fill(`Round ${round}, roll ${roll}`),
    );
  });

  it('tells of a late move that was right for points and threw a win away', async () => {
    const forPoints = async (position, tables) => (await tables.rank(position, 'points'))[0].move;
    const element = await reviewOfSaved(
      await gameBy({ seed: 'm70', seats: [{}, { level: 'expert' }] }, forPoints),
    );
    expect(ratings(element)[0]).to.contain('Very good');
    expect(textOf(first(element, '.missed-win'))).to.match(
      /^In round 10, with 5-1-5-4-6, .* “Scratch Doble Generala” wins about 80% of the time, instead of about 50%/,
    );
  });

  it('accepts the hint’s move when a position is tried again, and names it in the answer', async () => {
    const element = await reviewOfSaved(gameOf([{}, {}], '12246 12246 36565:sixes', '44444'));
    all(element, '.past-turn [part~=button-try-again]').at(-1).click();
    const feedback = () => textOf(first(element, '.feedback'));
    await press(element, 'Doble Generala 0');
    await until(() => feedback() !== 'Thinking…');
    expect(feedback()).to.contain(
      'Yes! “Scratch Doble Generala” gives up points for a better chance to win.',
    );
    await press(element, 'Show the answer');
    expect(feedback()).to.match(/Or, to play for the win: Scratch Doble Generala\.$/);
  });

  it('is given for each person in turn, by name', async () => {
    const element = await reviewed('players="Ana, <b>Beto</b>" rules="family"', '66665');
    expect(ratings(element)[0]).to.contain('Ana’s play');
    all(element, '.seat-picker input')[1].click();
    await expectAccessible(element);
    expect(ratings(element)[1]).to.contain('<b>Beto</b>’s luck');
  });

  it('does not judge the play of a game that was won at once', async () => {
    const element = await reviewed('players="Ana, Beto"', '44444');
    expect(ratings(element)).to.eql([
      'Ana’s play Too soon to tell The game was over in a flash.',
      'Ana’s luck Generala servida! Only one first roll in 1,296 is five alike.',
    ]);
    all(element, '.seat-picker input')[1].click();
    await element.updateComplete;
    expect(ratings(element)[1]).to.equal('Beto’s luck Very unlucky A rival’s five alike ended the game.');
  });
});
