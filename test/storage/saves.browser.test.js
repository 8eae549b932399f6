import { expect } from '@open-wc/testing';
import {
  all,
  dice,
  game,
  listen,
  pad,
  personsTurn,
  playTurns,
  press,
  readFixture,
  record,
  reload,
  shown,
  until,
  withStorage,
} from '../support/browser/elements.js';

const stored = () => Object.fromEntries(Object.entries(localStorage));

describe('a reload', () => {
  it('gives the same dice, holds and rolls left, as one change', async () => {
    const element = await game('', '');
    await playTurns(element, 2);
    element.roll();
    element.hold(3);
    element.roll();
    const heard = listen(document);
    expect((await reload(element)).state).to.eql(element.state);
    expect(heard).to.eql([['change', { state: element.state }]]);
  });

  it('lets the computer carry on from the dice it had', async () => {
    const element = await game('pace="fast"', '12346 55512');
    element.roll();
    element.score('ones');
    await until(() => element.state.roll === 1);
    element.setAttribute('pace', 'instant');
    const reloaded = await reload(element);
    await personsTurn(reloaded);
    expect(reloaded.save().turns[1].throws[0].dice).to.eql([5, 5, 5, 1, 2]);
    expect(reloaded.state).to.include({ round: 2, assisted: false });
  });

  it('opens what version 1 stored', async () => {
    const fixture = JSON.parse(await readFixture('storage-v1.json'));
    for (const key in fixture) localStorage.setItem(key, fixture[key]);
    const element = await game('setup seed="day-1"');
    expect(element.state).to.deep.include({
      round: 2,
      roll: 1,
      assisted: true,
      seats: [{ name: 'Lu', level: null }],
    });
    expect(await record(element)).to.eql(['16', '1', '0', '16']);
    expect(all(element, '[aria-label=Sound]')[0].getAttribute('aria-pressed')).to.equal('true');
    expect((await pad()).state.cards).to.eql([{ full: 35 }, {}]);
    expect(stored()).to.eql(fixture);
  });
});

describe('tables', () => {
  it('each keep their own game', async () => {
    const element = await game('', '');
    await playTurns(element, 1);
    const first = element.state;
    element.rules = 'family';
    expect(element.state.round).to.equal(1);
    await playTurns(element, 2);
    const family = element.save();
    element.rules = 'argentine';
    expect(element.state).to.eql(first);

    const heard = listen(element);
    element.load(JSON.stringify(family));
    expect(heard.map(([kind]) => kind)).to.eql(['change']);
    expect(element.state.round).to.equal(3);
    expect((await reload(element)).state).to.eql(first);
  });

  it('are kept, the 50 played last', async () => {
    const element = await game();
    for (let day = 0; day <= 50; day++) Object.assign(element, { seed: day }).roll();
    expect([1, 0].map((seed) => Object.assign(element, { seed }).state.roll)).to.eql([1, 0]);
  });

  it('stay when `load` is refused', async () => {
    const element = await game('', '');
    element.roll();
    const before = element.state;
    expect(() => element.load(JSON.stringify(element.save()).slice(0, -9))).to.throw(/cut off/);
    expect(element.state).to.eql(before);
  });

  it('are apart under different storage keys', async () => {
    (await game('storage-key="a"', '')).roll();
    expect([(await game('storage-key="b"')).state.roll, (await game('storage-key=" a "')).state.roll]).to.eql(
      [0, 1],
    );
  });
});

describe('the record', () => {
  it('counts each game once, for its rules, until cleared', async () => {
    let element = await game('opponent="none"', '11116');
    await playTurns(element);
    expect(await shown(element, 'status')).to.contain('Your best total yet');
    element = dice(await reload(element));
    element.load(element.save());
    element.newGame();
    await playTurns(element);
    expect(await record(element)).to.eql(['19', '2', '0', '17.5']);
    expect(await record(await game('rules="family"'))).to.eql(['–', '0', '0', '–']);
    for (const name of ['Your record', 'Clear record', 'Press again to clear', 'Close'])
      await press(element, name);
    expect(await record(element)).to.eql(['–', '0', '0', '–']);
  });

  const assists = {
    'a hint': (element) => element.roll() && press(element, 'Hint'),
    'an undo after later dice': (element) =>
      element.roll() && element.score('ones') && element.roll() && element.undo(),
    'a second try at a seed': (element) =>
      Object.assign(element, { seed: 'today' }).roll() && element.newGame(),
  };
  for (const [name, assist] of Object.entries(assists)) {
    it(`takes no best total after ${name}`, async () => {
      const element = await game('opponent="none"', '');
      await assist(element);
      await playTurns(element);
      expect(element.state.assisted).to.equal(true);
      expect(await shown(element, 'status')).to.contain('assisted');
      expect((await record(element)).slice(0, 2)).to.eql(['–', '1']);
    });
  }

  it('is not lowered by a second widget', async () => {
    const [high, low] = [await game('opponent="none"', '11116'), await game('opponent="none"', '')];
    await playTurns(low, 5);
    await playTurns(high);
    await playTurns(low);
    expect((await record(low))[0]).to.equal('19');
    expect((await reload(high)).state).to.eql(low.state);
  });
});

describe('storage', () => {
  it('is never touched with persist off', async () => {
    const touches = [];
    await withStorage(
      'getItem',
      (key) => void (key.includes('private') && touches.push(key)),
      async () => playTurns(await game('persist="false" storage-key="private" seed="a"')),
    );
    expect([touches, stored()]).to.eql([[], {}]);
  });

  for (const method of ['getItem', 'setItem']) {
    it(`does not stop play when ${method} throws`, () =>
      withStorage(
        method,
        () => JSON.parse('denied'),
        async () => {
          const element = await game('opponent="none"', '');
          await playTurns(element);
          expect((await record(element))[0]).to.equal('16');
        },
      ));
  }

  for (const junk of ['{"format":"gen', 'null', '[1]', '{"format":"generala-game","version":2}']) {
    it(`sets aside ${junk}, and saves beside it`, async () => {
      await playTurns(await game('seed="a"', ''));
      for (const key in stored()) localStorage.setItem(key, junk);
      const before = stored();
      const element = await game('seed="a"', '');
      await playTurns(element);
      expect(stored()).to.include(before);
      expect((await reload(element)).state).to.eql(element.state);
    });
  }
});
