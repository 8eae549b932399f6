import * as sound from '../browser/sound.js';
import * as es from '../i18n/es.js';
import * as pt from '../i18n/pt.js';
import * as solver from './coach/fetched.js';
import * as daily from './daily/fetched.js';
import * as panels from './panels/fetched.js';
import { bundlePieces } from './pieces.js';
import * as rooms from './room/fetched.js';
import * as pad from './scorepad/fetched.js';
import * as study from './study/fetched.js';

// With no `import()`, the package builds into one file under any bundler.
bundlePieces({ es, pt, solver, sound, pad, daily, rooms, study, panels });
