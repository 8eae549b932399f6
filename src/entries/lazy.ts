import { fetchPiecesFrom } from '../ui/base/chunk.js';
import { retrying } from '../ui/base/retrying.js';
import { register } from './register.js';

const folder = new URL('.', import.meta.url);

fetchPiecesFrom({
  es: retrying(() => import('../locales/es.js'), folder),
  pt: retrying(() => import('../locales/pt.js'), folder),
  solver: retrying(() => import('../features/coach/fetched.js'), folder),
  sound: retrying(() => import('../features/sound/synthesizer.js'), folder),
  pad: retrying(() => import('../features/scorepad/fetched.js'), folder),
  daily: retrying(() => import('../features/daily/fetched.js'), folder),
  rooms: retrying(() => import('../features/rooms/fetched.js'), folder),
  study: retrying(() => import('../features/stats/fetched.js'), folder),
  panels: retrying(() => import('../ui/panels/fetched.js'), folder),
});
register();
