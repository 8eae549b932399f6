import { expect } from '@open-wc/testing';
import {
  all,
  button,
  choose,
  focused,
  game,
  listen,
  playTurns,
  press,
  readFixture,
  statsOf,
  textOf,
  texts,
  until,
  withMethod,
} from '../../support/browser/elements.js';
import { drawn, isInView, openPanel } from '../../support/browser/panels.js';

const FIXTURE = await readFixture('record-v1.json');

async function fileMessage(element) {
  await element.updateComplete;
  await until(() => !texts(element, '.file-news')[0].includes('One moment'));
  return texts(element, '.file-news')[0];
}

function open(element, text) {
  const [input] = all(element, 'input[type=file]');
  Object.defineProperty(input, 'files', { value: [new File([text], 'backup.json')], configurable: true });
  input.dispatchEvent(new Event('change'));
  return fileMessage(element);
}

async function savedBackup(element) {
  let href;
  function noteHref() {
    href = this.href;
  }
  await withMethod(HTMLAnchorElement.prototype, 'click', noteHref, async () => {
    await press(element, 'Save to a file');
    await fileMessage(element);
  });
  return (await fetch(href)).text();
}

async function withFixture(attributes = '') {
  const element = await game(attributes, '');
  await press(element, 'Your record');
  expect(await open(element, FIXTURE)).to.equal('11 games were added.');
  return element;
}

const trendsDrawn = (element) => until(() => !texts(element, '.trends')[0].includes('Thinking'));

describe('the statistics panel', () => {
  it('lists past games', async () => {
    const element = await withFixture();
    expect(texts(element, '.past-score')).to.eql(['10 – 118', '22 – 139']);
  });

  it('gives the score against each level', async () => {
    const element = await withFixture();
    expect(texts(element, '.rivalries tr').slice(1, 3)).to.eql(['Easy 0 2', 'Classic 0 1']);
  });

  it('shows the names in a past game as text', async () => {
    const element = await withFixture();
    await press(element, 'button-past-game');
    await until(() => all(element, 'summary').length);
    expect(texts(element, 'summary')[0]).to.equal('<b>Ñato</b> 李');
  });

  it('opens a past game’s review, which agrees with the chart, and leaves the table alone', async () => {
    const element = await withFixture();
    element.roll();
    const before = element.save();
    await trendsDrawn(element);
    const heard = listen(element);
    const charted = texts(element, 'figcaption small')[1];
    await press(element, 'button-past-game');
    await until(() => all(element, '.chart').length);
    expect(charted).to.contain(`Last ${texts(element, '.given-away b')[0]} `);
    await press(element, 'Back to the record');
    expect(focused()).to.equal(all(element, '.past-game')[0]);
    expect([element.save(), heard]).to.eql([before, []]);
  });

  async function afterTenWins() {
    const element = await game('', '44444 '.repeat(10));
    for (let games = 0; games < 10; games++) {
      await playTurns(element);
      element.newGame();
    }
    await press(element, 'Your record');
    return element;
  }

  it('counts the streak', async () => {
    expect(texts(await afterTenWins(), '.streak')).to.eql(['Wins in a row: 10']);
  });

  it('pages the list', async () => {
    const element = await afterTenWins();
    expect(all(element, '.past-game')).to.have.length(8);
    await press(element, 'Older games');
    expect([texts(element, '.stepper'), all(element, '.past-game').length]).to.eql([['9–10 of 10'], 2]);
  });

  it('saves a file that adds nothing here, and brings everything back after clearing', async () => {
    const element = await withFixture();
    const figures = texts(element, 'dd');
    const file = await savedBackup(element);
    expect(await open(element, file)).to.contain('no games that were not counted');
    for (const name of ['Clear record', 'Press again to clear']) await press(element, name);
    expect([texts(element, 'dd')[1], all(element, '.past-game')]).to.eql(['0', []]);
    expect(await open(element, file)).to.equal('10 games were added.');
    await press(element, 'Close');
    expect(await statsOf(element)).to.eql(figures);
  });

  it('keeps the word on a file in view, under the games that it added', async () => {
    const element = await withFixture();
    await trendsDrawn(element);
    expect(isInView(all(element, '.file-news')[0])).to.equal(true);
  });

  it('tells of a game that a file deletes', async () => {
    const element = await withFixture();
    const file = JSON.parse(FIXTURE);
    const { kind, id, home, at } = file.games[1];
    expect(await open(element, JSON.stringify({ ...file, deleted: [{ kind, id, home, at }] }))).to.contain(
      '1 game that was deleted on another device',
    );
  });

  it('offers other rules that have games, and shows, opens and clears only theirs', async () => {
    const element = await game('players="Ana" full-points="33"', '');
    await playTurns(element);
    const [total] = element.state.totals;
    await openPanel(element, 'stats');
    expect(all(element, 'select').length).to.equal(0);
    element.closePanel();
    element.removeAttribute('full-points');
    element.rollDie = () => 4;
    element.roll();
    await openPanel(element, 'stats');
    expect(texts(element, 'option')).to.eql(['Argentine', 'House rules']);
    choose(all(element, 'select')[0], all(element, 'option')[1].value);
    await drawn(element);
    expect(texts(element, '.past-score')).to.eql([String(total)]);
    await press(element, 'button-person');
    await drawn(element);
    expect(texts(element, 'dd')[0]).to.equal(String(total));
    await press(element, 'button-past-game');
    await until(() => all(element, '.chart').length);
    for (const name of ['Back to the record', 'Back to everyone', 'Clear record', 'Press again to clear'])
      await press(element, name);
    expect((await element.history()).map(({ rules }) => rules.fullPoints)).to.eql([30]);
  });

  it('says why a file is refused', async () => {
    const element = await withFixture();
    expect(await open(element, FIXTURE.slice(0, -20))).to.contain('cut off');
    expect(await open(element, FIXTURE.replace('[10,118]', '[200,118]'))).to.match(
      /^Game 2 .* totals must be/,
    );
  });

  it('is not cleared by a late second tap', async () => {
    const element = await withFixture();
    const clear = button(element, 'Clear record');
    for (const time of [1e7, 1e7 + 600]) {
      const tap = new MouseEvent('click', { detail: 1, bubbles: true });
      clear.dispatchEvent(Object.defineProperty(tap, 'timeStamp', { value: time }));
      await element.updateComplete;
    }
    expect([textOf(clear), texts(element, 'dd')[1]]).to.eql(['Press again to clear', '10']);
  });

  for (const scheme of ['light', 'dark']) {
    it(`is clean under axe, with a past game and a puzzle, ${scheme}`, async () => {
      const element = await withFixture(`color-scheme="${scheme}"`);
      await trendsDrawn(element);
      await press(element, 'Clear record');
      await expect(element).to.be.accessible();
      await press(element, 'button-past-game');
      await until(() => all(element, '.chart').length);
      await expect(element).to.be.accessible();
      for (const name of ['Try it again', 'Show the answer']) await press(element, name);
      await expect(element).to.be.accessible();
    });
  }
});
