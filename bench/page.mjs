import { reportFirstRender } from './first-render.mjs';
import { openBrowser } from './browser.mjs';
import { storedGames } from './stored-games.mjs';
import { reportThrowFrames } from './throw-frames.mjs';
import { reportWholeGame } from './whole-game.mjs';

/** Each is measured in full. Its function gives what `localStorage` holds before a page opens, by key. */
const VISITORS = {
  'With nothing stored': () => undefined,
  'With 500 games stored': () => storedGames(500),
};

export async function measure() {
  const chromium = await openBrowser();
  try {
    console.log(chromium.version);
    await reportThrowFrames(chromium);

    for (const [title, storedItems] of Object.entries(VISITORS)) {
      console.log(`\n${title}`);
      const stored = await storedItems();
      await reportFirstRender(chromium, stored);
      await reportWholeGame(chromium, stored);
    }
  } finally {
    await chromium.close();
  }
}
