import * as solver from '../features/coach/fetched.js';
import * as daily from '../features/daily/fetched.js';
import * as rooms from '../features/rooms/fetched.js';
import * as pad from '../features/scorepad/fetched.js';
import * as sound from '../features/sound/synthesizer.js';
import * as study from '../features/stats/fetched.js';
import * as es from '../locales/es.js';
import * as pt from '../locales/pt.js';
import { bundlePieces } from '../ui/base/chunk.js';
import * as panels from '../ui/panels/fetched.js';

// With no `import()`, the package builds into one file under any bundler.
bundlePieces({ es, pt, solver, sound, pad, daily, rooms, study, panels });
