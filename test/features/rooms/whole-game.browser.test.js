import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import {
  all,
  choose,
  firstOpenBox,
  game,
  listen,
  part,
  press,
  textOf,
  until,
} from '../../support/browser/elements.js';

describe('a room', () => {
  const locks = [];
  const request = async () => {
    const lock = { released: false, release: async () => (lock.released = true) };
    locks.push(lock);
    return lock;
  };
  const heldLocks = () => locks.filter(({ released }) => !released).length;
  before(() => Object.defineProperty(navigator, 'wakeLock', { configurable: true, value: { request } }));
  after(() => delete navigator.wakeLock);

  async function fillIn(element, fields, button) {
    await press(element, 'button-invite');
    await until(() => part(element, button), 'the form never came');
    for (const [field, text] of Object.entries(fields)) choose(all(element, `.${field}`)[0], text);
    await press(element, button);
    await until(() => part(element, 'code'), 'the lobby never came');
  }

  async function playTurn(element) {
    await until(() => element.roll(), 'the turn never came');
    await until(() => element.state.roll === 1, 'the dice never came');
    expect([element.hold(0, true), element.roll()]).to.eql([true, true]);
    await until(() => element.state.roll === 2, 'the second roll never came');
    expect(element.score(firstOpenBox(element.state))).to.equal(true);
  }

  it('is opened, joined and played to the end on a real server, with the screen kept on until then', async () => {
    const server = await executeServerCommand('room-server');
    const attributes = `server="${server}" instant-win="false" doble="false"`;
    const ana = await game(`${attributes} storage-key="ana"`);
    const beto = await game(`${attributes} storage-key="beto"`);
    const errors = listen(document, ['error']);
    expect(heldLocks()).to.equal(0);
    await fillIn(ana, { 'own-name': 'Ana' }, 'button-open-room');
    await fillIn(beto, { 'own-name': 'Beto', 'typed-code': textOf(part(ana, 'code')) }, 'button-join');
    await until(() => !part(ana, 'button-start').disabled, 'the guest never came');
    await until(() => heldLocks() === 2, 'the screen may sleep in the lobby');
    await press(ana, 'button-start');

    for (let round = 1; round <= 10; round++) {
      expect(heldLocks()).to.equal(2);
      for (const each of [ana, beto]) await playTurn(each);
    }
    for (const each of [ana, beto]) {
      await until(
        () => /checked every die/.test(textOf(part(each, 'status'))),
        'the dice were never checked',
      );
      expect(await each.history()).to.eql([ana.save()]);
    }
    expect(ana.save().turns.map(({ throws }) => throws.length)).to.eql(Array(20).fill(2));
    await until(() => heldLocks() === 0, 'the screen stays on after the end');
    expect(errors).to.eql([]);
  });
});
