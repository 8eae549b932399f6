import { expect } from '@open-wc/testing';
import { dice, game, idsIn, pad, playTurns, reload } from '../support/browser/elements.js';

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
