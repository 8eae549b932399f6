import './module-order.js';
import { coach } from '../features/coach/index.js';
import { daily } from '../features/daily/index.js';
import { ranked } from '../features/daily/ranked/index.js';
import { devices } from '../features/devices/index.js';
import { drills } from '../features/drills/index.js';
import { help } from '../features/help/index.js';
import { leagues } from '../features/leagues/index.js';
import { opponents } from '../features/opponents/index.js';
import { ranking } from '../features/ranking/index.js';
import { RankingElement } from '../features/ranking/ranking.element.js';
import { review } from '../features/review/index.js';
import { rooms } from '../features/rooms/index.js';
import { ScorepadElement } from '../features/scorepad/scorepad.element.js';
import { seats } from '../features/seats/index.js';
import { setup } from '../features/setup/index.js';
import { sound } from '../features/sound/index.js';
import { standings } from '../features/standings/index.js';
import { stats } from '../features/stats/index.js';
import { fetched } from '../ui/base/chunk.js';
import { define } from '../ui/base/define.js';
import { DieElement } from '../ui/die/die.element.js';
import { GameElement } from '../ui/game/game.element.js';
import { PARTS } from '../ui/parts/index.js';
import { ScorecardElement } from '../ui/scorecard/scorecard.element.js';

const locales = {
  es: fetched('es', () => import('../locales/es.js')),
  pt: fetched('pt', () => import('../locales/pt.js')),
};

const solver = fetched('solver', () => import('../core/strategy/solver-chunk.js'));
const statsChunk = fetched('stats', () => import('../features/stats/plugin.js'));
const rankingChunk = fetched('ranking', () => import('../features/ranking/plugin.js'));

const featuresOfBoth = [
  help(fetched('help', () => import('../features/help/plugin.js'))),
  seats(fetched('seats', () => import('../features/seats/plugin.js'))),
  standings(fetched('standings', () => import('../features/standings/plugin.js'))),
  setup(fetched('setup', () => import('../features/setup/plugin.js'))),
];

const featuresOfTheGame = [
  stats(statsChunk, solver),
  sound(fetched('sound', () => import('../features/sound/synthesizer.js'))),
  coach(fetched('coach', () => import('../features/coach/plugin.js'))),
  review(fetched('review', () => import('../features/review/plugin.js'))),
  opponents(fetched('opponents', () => import('../features/opponents/plugin.js'))),
  leagues(fetched('leagues', () => import('../features/leagues/plugin.js'))),
  drills(fetched('drills', () => import('../features/drills/plugin.js'))),
  daily(fetched('daily', () => import('../features/daily/plugin.js'))),
  ranked(fetched('ranked', () => import('../features/daily/ranked/plugin.js'))),
  ranking(rankingChunk),
  rooms(fetched('rooms', () => import('../features/rooms/plugin.js'))),
  devices(fetched('devices', () => import('../features/devices/plugin.js'))),
];

define({
  'generala-die': class extends DieElement {
    protected static override locales = locales;
  },
  'generala-scorecard': class extends ScorecardElement {
    protected static override locales = locales;
  },
  ...PARTS,
  'generala-game': class extends GameElement {
    protected static override locales = locales;
    protected static override inPlay = fetched('game', () => import('../ui/game/in-play.js'));
    protected static override cupThrow = fetched('throw', () => import('../ui/game/throw/cup-throw.js'));
    protected static override solver = solver;
    protected static override features = [...featuresOfBoth, ...featuresOfTheGame];
  },
  'generala-ranking': class extends RankingElement {
    protected static override locales = locales;
    protected static override chunk = rankingChunk;
  },
  'generala-scorepad': class extends ScorepadElement {
    protected static override locales = locales;
    protected static override chunk = fetched('scorepad', () => import('../features/scorepad/plugin.js'));
    protected static override features = [...featuresOfBoth, stats(statsChunk)];
  },
});
