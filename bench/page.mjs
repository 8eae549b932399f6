import { inProject } from '../scripts/lib/project.mjs';
import { gzipSize, LAZY_PAGE, weighFirstTurn } from '../scripts/lib/size.mjs';
import { reportFirstRender } from './first-render.mjs';
import { openStage } from './stage.mjs';
import { storedGames } from './stored-games.mjs';
import { reportWholeGame } from './whole-game.mjs';

/** Each is measured in full. Its function gives what `localStorage` holds before a page opens, by key. */
const VISITORS = {
  'With nothing stored': () => undefined,
  'With 500 games stored': () => storedGames(500),
};

async function reportSizes(stage) {
  const { paths, bytes } = await stage.inFreshPage(LAZY_PAGE, weighFirstTurn);
  console.log('Bytes with gzip -9');
  console.log(`  the single file: ${gzipSize(inProject('dist/generala.js'))}`);
  console.log(`  the lazy entry, before the first turn: ${bytes} (requests: ${paths.length})`);
}

export async function measure() {
  const stage = await openStage();
  try {
    console.log(stage.version);
    await reportSizes(stage);
    for (const [title, storedItems] of Object.entries(VISITORS)) {
      console.log(`\n${title}`);
      const stored = await storedItems();
      await reportFirstRender(stage, stored);
      await reportWholeGame(stage, stored);
    }
  } finally {
    await stage.close();
  }
}
