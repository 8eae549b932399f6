import { expect } from '@open-wc/testing';
import {
  dice,
  game,
  listen,
  pad,
  part,
  playTurns,
  readFixture,
  record,
  reload,
  shown,
  withStorage,
} from '../support/browser/elements.js';
import { boxesUnder } from '../support/games.js';

const idsIn = async (element) => (await element.history()).map(({ id }) => id);

describe('a game’s identity', () => {
  it('lasts through a reload and `load`, and a new game has another', async () => {
    const element = await game('', '');
    const { id, startedAt } = element.save();
    const before = new Date().toISOString();
    element.roll();
    const saved = element.save();
    expect([saved.id, saved.version, startedAt]).to.eql([id, 1, null]);
    expect([before <= saved.startedAt, saved.startedAt <= new Date().toISOString()]).to.eql([true, true]);

    const reloaded = dice(await reload(element));
    await playTurns(reloaded, 1);
    expect(reloaded.save()).to.include({ id, startedAt: saved.startedAt });
    reloaded.newGame();
    expect(reloaded.save().id).not.to.equal(id);
    reloaded.load(saved);
    reloaded.score('ones');
    expect(reloaded.save().id).to.equal(id);
  });

  it('starts with a pad’s first entry', async () => {
    const element = await pad();
    element.write(0, 'ones', 1);
    expect(Date.parse(element.save().startedAt)).to.be.closeTo(Date.now(), 5000);
    element.undo();
    expect(element.save().startedAt).to.equal(null);
  });

  it('is new for a copy that is played on beside its original', async () => {
    const original = await game('opponent="none"', '');
    await playTurns(original, 9);
    const { id } = original.save();
    const copy = await game('opponent="none"', '66661');
    expect(copy.save().id).to.equal(id);
    await playTurns(copy);
    expect(original.state.round).to.equal(10);
    await playTurns(original);
    expect(await idsIn(original)).to.eql([id, copy.save().id]);
    expect(copy.save().id).not.to.equal(id);
  });

  it('is new for an earlier save of a finished game only once it goes another way', async () => {
    const element = await game('opponent="none"', '');
    await playTurns(element, 10);
    const earlier = element.save();
    await playTurns(element);
    element.load(earlier);
    await playTurns(element);
    expect(await idsIn(element)).to.eql([earlier.id]);
    element.load(earlier);
    await playTurns(dice(element, '66661'));
    expect(await idsIn(element)).to.eql([element.save().id, earlier.id]);
  });

  it('keeps two widgets apart that take turns on the page', async () => {
    const [first, second] = [await game('opponent="none"', ''), await game('opponent="none"', '')];
    second.remove();
    await playTurns(first, 3);
    first.replaceWith(second);
    await playTurns(second, 1);
    second.replaceWith(first);
    expect([first.state.round, second.state.round]).to.eql([4, 2]);
  });

  const SWAPS = {
    'at once': (leaving, coming) => leaving.replaceWith(coming),
    'before the other is removed': (leaving, coming) => (leaving.after(coming), leaving.remove()),
  };
  for (const [how, swap] of Object.entries(SWAPS)) {
    it(`goes on from its clone’s moves when it is put back ${how}`, async () => {
      const first = await game('', '');
      await playTurns(first, 1);
      const clone = dice(first.cloneNode());
      swap(first, clone);
      await playTurns(clone, 8);
      swap(clone, first);
      await first.updateComplete;
      await playTurns(first, 1);
      expect(Object.keys((await reload(first)).state.cards[0])).to.have.length(10);
    });
  }

  const TIMES = {
    '2026-03-01T12:30:00+00:00': '2026-03-01T12:30:00.000Z',
    '2026-03-01T21:30:00.250-03:00': '2026-03-02T00:30:00.250Z',
    '2026-03-01 12:30:00.123456+0530': '2026-03-01T07:00:00.123Z',
    '2026-03-01T12:30:00Z': '2026-03-01T12:30:00.000Z',
    '2026-02-30T12:30:00Z': null,
    '2026-03-01T25:30:00Z': null,
    '2026-03-01T12:30:00': null,
  };
  for (const [startedAt, read] of Object.entries(TIMES)) {
    it(`reads the start time ${startedAt} as ${read}`, async () => {
      const element = await game('', '');
      element.roll();
      element.load({ ...element.save(), startedAt });
      expect(element.save().startedAt).to.equal(read);
    });
  }

  it('leaves a site’s own `id` field readable', async () => {
    const element = await game('', '');
    element.roll();
    element.load({ ...element.save(), id: 42, startedAt: 'yesterday' });
    expect(element.save().id).to.match(/^\w{14}$/);
    expect([element.save().startedAt, element.state.roll]).to.eql([null, 1]);
  });
});

describe('history()', () => {
  it('gives finished games, newest first, each as it was saved', async () => {
    const element = await game('', '');
    await playTurns(element);
    const first = element.save();
    element.rules = 'family';
    dice(element, '44444').roll();
    const second = element.save();
    element.newGame();
    element.roll();
    expect(await (await reload(element)).history()).to.eql([second, first]);
    expect([await (await game('storage-key="b"')).history(), await (await pad()).history()]).to.eql([[], []]);
  });

  it('keeps its order when the clock is set back', async () => {
    const element = await game('', '44444 55555');
    element.roll();
    const { now } = Date;
    Date.now = () => now() - 86_400_000;
    element.newGame();
    element.roll();
    Date.now = now;
    expect((await element.history()).map(({ turns }) => turns[0].throws[0].dice[0])).to.eql([5, 4]);
  });

  it('follows a pad that is corrected or opened again after its end', async () => {
    const element = await pad('players="Ana"');
    for (const box of boxesUnder(element.state.rules)) element.write(0, box, 0);
    element.write(0, 'full', 35);
    expect(await element.history()).to.eql([element.save()]);
    element.write(0, 'ones', null);
    expect(await element.history()).to.eql([]);
    element.write(0, 'ones', 2);
    expect(await element.history()).to.eql([element.save()]);
  });

  it('keeps a past pad that is loaded and undone', async () => {
    const element = await pad();
    element.winInstantly(0);
    const past = element.save();
    element.newGame();
    element.load(past);
    element.undo();
    expect(await element.history()).to.eql([past]);
  });

  it('lasts as long as the page with persist off', async () => {
    const element = await game('persist="false"', '44444');
    element.roll();
    expect([await element.history(), localStorage.length]).to.eql([[element.save()], 0]);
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
    expect([reloaded.state, (await record(reloaded))[1]]).to.eql([element.state, '1']);
  });
});

describe('what the release before histories stored', () => {
  let released;
  before(async () => {
    released = JSON.parse(await readFixture('storage-f9d2684.json'));
  });
  const restore = () =>
    Object.entries(released.storage).forEach(([key, text]) => localStorage.setItem(key, text));

  async function open({ tag, attributes }) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    document.body.append(element);
    await element.updateComplete;
    // Off the page no computer plays on.
    element.remove();
    return element;
  }

  /** A panel is drawn only on the page. At the slow pace the figures are read before a computer moves. */
  async function figuresOf(element) {
    document.body.append(Object.assign(element, { pace: 'slow' }));
    return record(element).finally(() => element.remove());
  }

  it('opens whole, with the same id each time, and nothing is written', async () => {
    restore();
    for (const widget of released.widgets) {
      const [element, again] = [await open(widget), await open(widget)];
      const { id, startedAt, ...saved } = element.save();
      const state = { ...widget.state, rules: { ...widget.state.rules, dobleWins: false } };
      expect([element.state, saved, startedAt], widget.about).to.eql([state, widget.save, null]);
      if ((saved.turns ?? saved.entries).length) expect(again.save().id, widget.about).to.equal(id);
      if (widget.record) expect(await figuresOf(element), widget.about).to.eql(Object.values(widget.record));
    }
    expect({ ...localStorage }).to.eql(released.storage);
  });

  it('keeps its finished games in the history, and counts none again', async () => {
    restore();
    const finished = released.widgets.filter(({ state }) => state.result);
    expect(finished.length).to.be.above(3);
    for (const widget of finished) {
      const element = await open(widget);
      const saved = element.save();
      const copiesListed = async () => (await element.history()).filter(({ id }) => id === saved.id);
      expect(await copiesListed(), widget.about).to.eql([saved]);
      element.newGame();
      expect(await copiesListed(), widget.about).to.eql([saved]);
      if (widget.record) expect(await figuresOf(element), widget.about).to.eql(Object.values(widget.record));
    }
  });

  it('is added to by a game that was under way', async () => {
    restore();
    const element = await game('', '');
    const { id } = element.save();
    const [, before] = await record(element);
    await playTurns(element);
    expect([Number((await record(element))[1]), (await idsIn(element))[0]]).to.eql([Number(before) + 1, id]);
  });
});
