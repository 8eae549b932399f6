import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createActor, SimulatedClock } from 'xstate';
import { computerMachine } from '../../../dist/core/game/computer.js';

/** A computer that pauses for 500 ms and never finishes choosing, beside a screen that is busy until `show.ends`. */
function start(show) {
  const clock = new SimulatedClock();
  const heard = [];
  const input = {
    isAwake: () => true,
    pause: () => 500,
    animationMs: () => Math.max(0, show.ends - clock.now()),
    onSlow: () => heard.push(`slow at ${clock.now()}`),
    takeStep: () => new Promise(() => heard.push(`step at ${clock.now()}`)),
  };
  const actor = createActor(computerMachine, { input, clock }).start();
  const runUntil = (time) => {
    while (clock.now() < time) clock.increment(100);
  };
  return { actor, heard, runUntil };
}

test('a computer steps after its pause, and tells when choosing takes long', () => {
  const { heard, runUntil } = start({ ends: 0 });
  runUntil(2000);
  assert.deepEqual(heard, ['step at 500', 'slow at 800']);
});

test('it waits for a throw to end, and for a cheer that the throw leads to', () => {
  const show = { ends: 900 };
  const { heard, runUntil } = start(show);
  runUntil(800);
  show.ends = 2000;
  runUntil(2100);
  assert.deepEqual(heard, ['step at 2000']);
});

test('asked to hurry, it waits for nothing', () => {
  const { actor, heard, runUntil } = start({ ends: 9000 });
  runUntil(600);
  actor.send({ type: 'hurry' });
  assert.deepEqual(heard, ['step at 600']);
});
