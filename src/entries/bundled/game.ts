import * as solver from '../../core/strategy/solver-chunk.js';
import { coach } from '../../features/coach/index.js';
import * as coachChunk from '../../features/coach/plugin.js';
import { daily } from '../../features/daily/index.js';
import * as dailyChunk from '../../features/daily/plugin.js';
import { ranked } from '../../features/daily/ranked/index.js';
import * as rankedChunk from '../../features/daily/ranked/plugin.js';
import { devices } from '../../features/devices/index.js';
import * as devicesChunk from '../../features/devices/plugin.js';
import { drills } from '../../features/drills/index.js';
import * as drillsChunk from '../../features/drills/plugin.js';
import { help } from '../../features/help/index.js';
import * as helpChunk from '../../features/help/plugin.js';
import { leagues } from '../../features/leagues/index.js';
import * as leaguesChunk from '../../features/leagues/plugin.js';
import { opponents } from '../../features/opponents/index.js';
import * as opponentsChunk from '../../features/opponents/plugin.js';
import { ranking } from '../../features/ranking/index.js';
import * as rankingChunk from '../../features/ranking/plugin.js';
import { review } from '../../features/review/index.js';
import * as reviewChunk from '../../features/review/plugin.js';
import { rooms } from '../../features/rooms/index.js';
import * as roomsChunk from '../../features/rooms/plugin.js';
import { seats } from '../../features/seats/index.js';
import * as seatsChunk from '../../features/seats/plugin.js';
import { setup } from '../../features/setup/index.js';
import * as setupChunk from '../../features/setup/plugin.js';
import { sound } from '../../features/sound/index.js';
import * as soundChunk from '../../features/sound/synthesizer.js';
import { standings } from '../../features/standings/index.js';
import * as standingsChunk from '../../features/standings/plugin.js';
import { stats } from '../../features/stats/index.js';
import * as statsChunk from '../../features/stats/plugin.js';
import * as es from '../../locales/es.js';
import * as pt from '../../locales/pt.js';
import { bundled } from '../../ui/base/chunk.js';
import { GameElement } from '../../ui/game/game.element.js';
import * as inPlay from '../../ui/game/in-play.js';
import * as cupThrow from '../../ui/game/throw/cup-throw.js';

export class GeneralaGame extends GameElement {
  protected static override locales = { es: bundled(es), pt: bundled(pt) };
  protected static override inPlay = bundled(inPlay);
  protected static override cupThrow = bundled(cupThrow);
  protected static override solver = bundled(solver);
  protected static override features = [
    help(bundled(helpChunk)),
    seats(bundled(seatsChunk)),
    standings(bundled(standingsChunk)),
    setup(bundled(setupChunk)),
    stats(bundled(statsChunk), this.solver),
    sound(bundled(soundChunk)),
    coach(bundled(coachChunk)),
    review(bundled(reviewChunk)),
    opponents(bundled(opponentsChunk)),
    leagues(bundled(leaguesChunk)),
    drills(bundled(drillsChunk)),
    daily(bundled(dailyChunk)),
    ranked(bundled(rankedChunk)),
    ranking(bundled(rankingChunk)),
    rooms(bundled(roomsChunk)),
    devices(bundled(devicesChunk)),
  ];
}
