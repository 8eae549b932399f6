import { help } from '../../features/help/index.js';
import * as helpChunk from '../../features/help/plugin.js';
import * as scorepadChunk from '../../features/scorepad/plugin.js';
import { ScorepadElement } from '../../features/scorepad/scorepad.element.js';
import { seats } from '../../features/seats/index.js';
import * as seatsChunk from '../../features/seats/plugin.js';
import { setup } from '../../features/setup/index.js';
import * as setupChunk from '../../features/setup/plugin.js';
import { standings } from '../../features/standings/index.js';
import * as standingsChunk from '../../features/standings/plugin.js';
import { stats } from '../../features/stats/index.js';
import * as statsChunk from '../../features/stats/plugin.js';
import * as es from '../../locales/es.js';
import * as pt from '../../locales/pt.js';
import { bundled } from '../../ui/base/chunk.js';

export class GeneralaScorepad extends ScorepadElement {
  protected static override locales = { es: bundled(es), pt: bundled(pt) };
  protected static override chunk = bundled(scorepadChunk);
  protected static override features = [
    help(bundled(helpChunk)),
    seats(bundled(seatsChunk)),
    standings(bundled(standingsChunk)),
    setup(bundled(setupChunk)),
    stats(bundled(statsChunk)),
  ];
}
