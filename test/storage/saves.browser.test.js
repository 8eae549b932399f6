import { expect } from '@open-wc/testing';
import { createGame } from '../../dist/engine.js';
import {
  game,
  listen,
  pad,
  personsTurn,
  playTurns,
  reload,
  statsOf,
  stored,
  until,
  withStorage,
} from '../support/browser/elements.js';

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
          expect((await statsOf(element))[0]).to.equal('16');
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

describe('a save’s size', () => {
  const corrections = (count) =>
    Array.from({ length: count }, (_, index) => ({ seat: 0, box: 'ones', points: 1 + (index % 2) }));

  it('stops a pad at 1 MB with a refusal, and what was written opens again', async () => {
    const element = await pad();
    const errors = listen(element, ['error']);
    const blank = element.save();
    const room = Math.floor(
      (1_000_000 - JSON.stringify(blank).length) / '{"seat":0,"box":"ones","points":1},'.length,
    );
    element.load({ ...blank, entries: corrections(room - 2) });
    expect([3, 4, 5].map((points) => element.write(0, 'ones', points))).to.eql([true, true, false]);
    expect(errors.map(([, { message }]) => message))
      .to.have.length(1)
      .and.match(/over 1 MB/);
    element.load(JSON.stringify(element.save()));
    expect((await reload(element)).state.cards[0]).to.eql({ ones: 4 });
  });

  for (const [property, value, limit] of [
    ['players', [{ name: 'W'.repeat(1001) }], /players: a name must be at most 1000 characters/],
    ['seed', 'W'.repeat(10_001), /a seed must be at most 10000 characters/],
  ]) {
    it(`is kept down by a limit on ${property}`, async () => {
      const element = await game();
      const [before, errors] = [element.state, listen(element, ['error'])];
      element[property] = value;
      await until(() => errors.length);
      expect(errors[0][1].message).to.match(limit);
      expect(element.state).to.eql(before);
      const options = property === 'seed' ? { seed: value } : { seats: value };
      expect(() => createGame(options)).to.throw(/must be at most/);
    });
  }
});
