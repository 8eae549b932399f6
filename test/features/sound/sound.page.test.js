import assert from 'node:assert/strict';
import { test } from 'node:test';
import { landed, press, rollAndHold, scriptDice, useBrowser } from '../../support/page/browser.js';

const { host } = useBrowser();

function countSounds() {
  window.sounds = { noises: 0, notes: 0 };
  window.vibrations = 0;
  navigator.vibrate = () => ++window.vibrations > 0;
  for (const [source, kind] of [
    [AudioBufferSourceNode, 'noises'],
    [OscillatorNode, 'notes'],
  ]) {
    const { start } = source.prototype;
    source.prototype.start = function (...given) {
      window.sounds[kind]++;
      start.apply(this, given);
    };
  }
}

test('sound is off until asked for, and then remembered', async () => {
  const page = await host('<generala-game opponent="none"></generala-game>', { prepare: countSounds });
  const sounds = () => page.evaluate(() => window.sounds);
  await rollAndHold(page);
  await press(page, 'box-full');
  assert.deepEqual(await sounds(), { noises: 0, notes: 0 });
  assert.equal(await page.evaluate('vibrations'), 0);
  await press(page, 'Sound');
  await page.reload();
  await page.$eval('generala-game', scriptDice, '44444');
  await press(page, 'roll');
  await landed(page);
  const { noises, notes } = await sounds();
  assert.ok(noises >= 5 && notes > 0, `${noises} noises and ${notes} notes`);
  assert.ok((await page.evaluate('vibrations')) > 0);
});

test('a hold, the pen and each die that is thrown have a sound', async () => {
  const page = await host('<generala-game opponent="none" sound pace="instant"></generala-game>', {
    prepare: countSounds,
  });
  await page.$eval('generala-game', scriptDice);
  const noisesOf = (method, ...values) =>
    page.$eval(
      'generala-game',
      (game, name, given) => {
        window.sounds.noises = 0;
        game[name](...given);
        return window.sounds.noises;
      },
      method,
      values,
    );
  const ofFive = await noisesOf('roll');
  assert.ok((await noisesOf('hold', 0)) > 0);
  assert.ok((await noisesOf('roll')) < ofFive);
  assert.ok((await noisesOf('score', 'ones')) > 0);
});
