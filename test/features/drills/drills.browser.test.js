import { expect } from '@open-wc/testing';
import {
  all,
  expectAccessible,
  focused,
  game,
  listen,
  part,
  playTurns,
  press,
  reload,
  stored,
  textOf,
  texts,
  until,
} from '../../support/browser/elements.js';

const said = (element, selector) => texts(element, selector)[0];

/** The dice and the card. */
const positionOn = (element) => [
  all(element, '.puzzle-dice button').map((die) => die.getAttribute('aria-label')),
  texts(element, '.puzzle-card li'),
];

async function start(element) {
  element.showPanel('drills');
  await until(() => part(element, 'button-drill-start'));
  await press(element, 'button-drill-start');
  await until(() => all(element, '.puzzle').length);
}

async function answer(element, name = 'button-puzzle-box') {
  await press(element, name);
  await until(() => part(element, 'button-drill-next'));
}

/** Answers a whole set with the first open box. */
async function playSet(element) {
  const drills = [];
  for (let index = 0; index < 5; index++) {
    const [source, position] = [said(element, '.puzzle-heading small'), positionOn(element)];
    await answer(element);
    drills.push({ source, position, isRight: all(element, '.feedback.right').length > 0 });
    await press(element, 'button-drill-next');
  }
  return drills;
}

/** Its costliest mistake is to scratch Ones with 6-6-6-6-5. */
async function afterABadGame(attributes = '') {
  const element = await game(`opponent="none" ${attributes}`, '66665');
  await playTurns(element);
  return element;
}

describe('drills', () => {
  it('start with the costliest mistake, and give one try and then the answer', async () => {
    const element = await afterABadGame();
    await start(element);
    expect(said(element, '.puzzle-heading')).to.equal('Position 1 of 5. From one of your games');
    await expectAccessible(element);
    await answer(element, 'Poker 45');
    expect(texts(element, '.feedback p')).to.eql([
      '“Write 45 in Poker servida” costs 10.9 points.',
      'Best: Keep 6-6-6-6. Played on for the most points, the turn ends in Generala 31% of the time.',
    ]);
    expect(all(element, '.puzzle-dice [aria-pressed=true]')).to.have.length(4);
    expect(all(element, '.puzzle button:enabled')).to.eql([part(element, 'button-drill-next')]);
    await until(() => focused() === part(element, 'button-drill-next'));
    await expectAccessible(element);
  });

  it('bring a missed position back after a reload, and not a solved one', async () => {
    let element = await afterABadGame();
    await start(element);
    const solved = positionOn(element);
    for (const die of all(element, '[part~=button-puzzle-die]').slice(0, 4)) die.click();
    await answer(element, 'Keep 6-6-6-6');
    expect(said(element, '.feedback')).to.contain('Yes!');
    await press(element, 'button-drill-next');
    const missed = positionOn(element);
    await answer(element);

    element = await reload(element);
    await start(element);
    const drills = await playSet(element);
    expect(drills[4]).to.deep.include({ source: 'You missed this one before', position: missed });
    expect(drills.map(({ position }) => position)).not.to.deep.include(solved);
  });

  it('work with no history, hints or storage, and leave the game on the table alone', async () => {
    const element = await game('persist="false" hints="false" rules="obligada" chance', '12346');
    element.roll();
    element.rollDie = () => expect.fail('the game’s dice were thrown');
    const before = [element.save(), stored()];
    const heard = listen(element);
    await start(element);
    const sources = (await playSet(element)).map(({ source }) => source);
    expect(sources).to.eql(Array(5).fill('A new position'));
    expect(said(element, '.findings')).to.contain('Finish a game under these rules');
    expect([element.save(), stored(), heard]).to.eql([...before, []]);
  });

  it('count the set, and name a habit once a second game shows it', async () => {
    const element = await afterABadGame('persist="false"');
    await start(element);
    const right = (await playSet(element)).filter(({ isRight }) => isRight).length;
    expect(said(element, '.drills-overview .lead')).to.equal(`${right} of 5 right`);
    expect(said(element, '.findings')).not.to.contain('habit');
    element.closePanel();
    element.newGame();
    await playTurns(element);
    element.showPanel('drills');
    await until(() => all(element, '.findings .lead').length);
    expect(textOf(all(element, '.findings')[0])).to.match(
      /Filling a box when another roll is better \d+ times in your last 2 games/,
    );
    await expectAccessible(element);
  });
});
