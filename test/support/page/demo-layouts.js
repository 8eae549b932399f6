import { find, scriptDice } from './browser.js';

/** With no pauses, and dice that never win at once. */
export async function hurry(page, faces) {
  await page.$eval('generala-game', (game) => (game.pace = 'instant'));
  await page.$eval('generala-game', scriptDice, faces);
}

export async function openLayout(visit, name, options) {
  const page = await visit(`/site/examples/${name}.html`, options);
  await find(page, '>>> [part~="roll"]');
  await hurry(page);
  return page;
}
