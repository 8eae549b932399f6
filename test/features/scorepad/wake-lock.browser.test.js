import { aTimeout, expect } from '@open-wc/testing';
import { pad, shown, withMethod } from '../../support/browser/elements.js';

describe('the screen', () => {
  async function withWakeLock(request, test) {
    Object.defineProperty(navigator, 'wakeLock', { configurable: true, value: { request } });
    await test().finally(() => delete navigator.wakeLock);
  }

  it('stays on from the first entry until the end, a long silence or the pad’s removal', () => {
    const locks = [];
    const request = async () => (
      locks.push({
        released: false,
        async release() {
          this.released = true;
        },
      }),
      locks.at(-1)
    );
    return withWakeLock(request, async () => {
      const element = await pad();
      const heldAfter = async (act) => {
        act();
        await element.updateComplete;
        await aTimeout(0);
        return locks.filter(({ released }) => !released).length;
      };
      expect(await heldAfter(() => {})).to.equal(0);
      expect(await heldAfter(() => element.write(0, 'ones', 1))).to.equal(1);
      expect(await heldAfter(() => element.write(1, 'ones', 1))).to.equal(1);
      expect(await heldAfter(() => element.winInstantly(0))).to.equal(0);

      const { setTimeout } = window;
      let afterSilence;
      const holdLongTimer = (callback, delay) =>
        delay > 60_000 ? void (afterSilence = callback) : setTimeout(callback, delay);
      const undo = () => heldAfter(() => element.undo());
      expect(await withMethod(window, 'setTimeout', holdLongTimer, undo)).to.equal(1);
      expect(await heldAfter(afterSilence)).to.equal(0);
      expect(await heldAfter(() => element.write(0, 'twos', 2))).to.equal(1);
      expect(await heldAfter(() => element.remove())).to.equal(0);
    });
  });

  it('is left alone where the browser refuses', () =>
    withWakeLock(
      () => Promise.reject(new Error('low battery')),
      async () => {
        const element = await pad();
        element.write(0, 'ones', 1);
        await aTimeout(20);
        expect(await shown(element, 'status')).to.contain('Player 2’s turn');
      },
    ));
});
