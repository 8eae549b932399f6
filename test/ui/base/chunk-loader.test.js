import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { ChunkLoader } from '../../../dist/ui/base/chunk-loader.js';
import { fetched } from '../../../dist/ui/base/chunk.js';

/** A loader that has asked for these chunks, on a network that answers when the test says. */
function loading(...names) {
  const host = Object.assign(new EventTarget(), {
    addController() {},
    requestUpdate() {},
    // An error is reported after the update, by an event that needs a DOM.
    updateComplete: new Promise(() => {}),
  });
  const loader = new ChunkLoader(host);
  const requests = [];
  for (const name of names) {
    const chunk = fetched(
      name,
      () => new Promise((resolve, reject) => requests.push({ name, resolve, reject })),
    );
    loader.add(() => chunk);
  }
  void loader.load();
  const refuse = async (index) => {
    requests[index].reject(new Error('offline'));
    await settled();
  };
  const asked = () => requests.map(({ name }) => name);
  const press = (click = new Event('click')) => host.dispatchEvent(click);
  return { loader, requests, asked, refuse, press };
}

test('one press brings a chunk that had failed, and one that fails only after the press', async () => {
  const { loader, requests, asked, refuse, press } = loading('game', 'help');
  await refuse(0);
  press();
  await refuse(1);
  assert.deepEqual(asked(), ['game', 'help', 'game', 'help']);
  for (const { resolve } of requests.slice(2)) resolve({});
  await settled();
  assert.equal(loader.hasFailed, false);
});

test('a press asks for one more try, and no more', async () => {
  const { loader, asked, refuse, press } = loading('game', 'help');
  await refuse(0);
  press();
  for (const index of [1, 2, 3]) await refuse(index);
  assert.equal(asked().length, 4);
  assert.equal(loader.hasFailed, true);
});

test('a press during a try that then fails is not lost', async () => {
  const { asked, refuse, press } = loading('game');
  await refuse(0);
  press();
  press();
  for (const index of [1, 2]) await refuse(index);
  assert.deepEqual(asked(), ['game', 'game', 'game']);
});

test('a press that both its button and the host hear counts once', async () => {
  const { loader, asked, refuse, press } = loading('game');
  await refuse(0);
  const click = new Event('click');
  loader.retry(click);
  press(click);
  await refuse(1);
  assert.deepEqual(asked(), ['game', 'game']);
});

test('a press before anything has failed asks for nothing', async () => {
  const { asked, refuse, press } = loading('help');
  press();
  await refuse(0);
  assert.deepEqual(asked(), ['help']);
});
