import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { stateOf, useBrowser } from '../../support/page/browser.js';

const { host } = useBrowser();

const PAD = 'generala-scorepad';
const PHONE = { width: 360, height: 640, hasTouch: true };
const FACES = { Unos: 1, Doses: 2, Treses: 3, Cuatros: 4, Cincos: 5, Seises: 6 };

/** In the page: the point at which a finger would press the button of that name, scrolled into view. */
function placeOf(pad, name) {
  const inside = (root) =>
    [...root.querySelectorAll('*')].flatMap((it) => [it, ...(it.shadowRoot ? inside(it.shadowRoot) : [])]);
  const dialog = pad.shadowRoot.querySelector('dialog[open]');
  const button = inside(dialog ?? pad.shadowRoot).find(
    (it) => it.matches('button') && (it.ariaLabel ?? it.textContent.replace(/\s+/g, ' ').trim()) === name,
  );
  if (!button) throw new Error(`There is no button "${name}".`);
  button.scrollIntoView({ block: 'nearest', inline: 'center' });
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

let lastTap = [0, 0];

async function tap(page, ...names) {
  for (const name of names) {
    const [x, y] = await page.$eval(PAD, placeOf, name);
    if (Math.hypot(x - lastTap[0], y - lastTap[1]) < 40) await sleep(750);
    lastTap = [x, y];
    await page.touchscreen.tap(x, y);
    await page.$eval(PAD, (pad) => new Promise(requestAnimationFrame).then(() => pad.updateComplete));
  }
}

test('three games in a row on a phone, in Spanish, add up as they do on paper', async () => {
  const page = await host(
    '<generala-scorepad lang="es" setup players="Mariana, Marcela, Mario"></generala-scorepad>',
    { viewport: PHONE },
  );
  await tap(page, 'Cambiar regla por regla');
  await page.locator('>>> [name="full-points"]').fill('33');
  await page.locator('>>> [name="doble"]').click();
  await tap(page, 'Empezar');

  let paper = {};
  const wins = {};
  let written = 0;
  async function write(name, box, points, choice = String(points)) {
    await tap(page, `${name}, ${box}`, points ? choice : `Tachar ${box}`);
    paper[name] = (paper[name] ?? 0) + points;
  }
  async function playUntil(isDone) {
    const boxes = [...Object.keys(FACES), 'Escalera', 'Full', 'Póker', 'Generala'];
    for (let state = await stateOf(page, PAD); !isDone(state); state = await stateOf(page, PAD)) {
      const { name } = state.seats[state.seat];
      const box = boxes[Object.keys(state.cards[state.seat]).length];
      if (box === 'Full') await write(name, box, 33, '33 armado');
      else await write(name, box, (FACES[box] ?? 0) * (1 + ((written++ * 7 + name.length) % 5)));
    }
  }
  async function finish() {
    await playUntil(({ result }) => result);
    const { seats, totals } = await stateOf(page, PAD);
    assert.deepEqual(Object.fromEntries(seats.map(({ name }, seat) => [name, totals[seat]])), paper);
    const [[winner, best], [, next]] = Object.entries(paper).sort(([, a], [, b]) => b - a);
    if (best > next) wins[winner] = (wins[winner] ?? 0) + 1;
    paper = {};
    await sleep(1050);
  }

  await playUntil(({ cards }) => 'twos' in cards[2]);
  await tap(page, 'Menú', 'Jugadores', 'Sumar un jugador');
  await page.locator('>>> [aria-label="Nombre del jugador 4"]').fill('Marta');
  await tap(page, 'Listo');
  await finish();

  await tap(page, 'Revancha');
  await playUntil(({ cards }) => 'threes' in cards[3]);
  await tap(page, 'Menú', 'Jugadores', 'Sacar al jugador 2', 'Listo');
  delete paper.Mario;
  await page.reload();
  const { ones } = (await stateOf(page, PAD)).cards[0];
  await tap(page, `Marcela, Unos, ${ones}`, 'Tachar Unos');
  paper.Marcela -= ones;
  await finish();

  await tap(page, 'Revancha');
  assert.deepEqual(
    (await stateOf(page, PAD)).seats.map(({ name }) => name),
    ['Marta', 'Mariana', 'Marcela'],
  );
  await tap(page, 'Marta, Generala', '¡Generala servida!');
  wins.Marta = (wins.Marta ?? 0) + 1;
  delete wins.Mario;
  const tally = await page.$eval('>>> [part="tally"]', (line) => line.textContent);
  assert.deepEqual(
    Object.fromEntries([...tally.matchAll(/(\w+) (\d)/g)].map(([, name, count]) => [name, Number(count)])),
    wins,
  );
  assert.equal(await page.$eval(PAD, async (pad) => (await pad.history()).length), 3);
});
