import { expect } from '@open-wc/testing';
import {
  all,
  game,
  idsIn,
  pad,
  playTurns,
  readFixture,
  statsOf,
  stored,
} from '../support/browser/elements.js';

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
    return statsOf(element).finally(() => element.remove());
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
    const [, before] = await statsOf(element);
    await playTurns(element);
    expect([Number((await statsOf(element))[1]), (await idsIn(element))[0]]).to.eql([Number(before) + 1, id]);
  });
});

describe('a reload', () => {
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
    expect(await statsOf(element)).to.eql(['16', '1', '0', '16']);
    expect(all(element, '[part~=button-sound]')[0].getAttribute('aria-pressed')).to.equal('true');
    expect((await pad()).state.cards).to.eql([{ full: 35 }, {}]);
    expect(stored()).to.eql(fixture);
  });
});
