import { retrying } from './browser/retrying.js';
import { fetchPiecesFrom } from './elements/pieces.js';
import { register } from './register.js';

const folder = new URL('.', import.meta.url);

fetchPiecesFrom({
  es: retrying(() => import('./i18n/es.js'), folder),
  pt: retrying(() => import('./i18n/pt.js'), folder),
  solver: retrying(() => import('./elements/coach/fetched.js'), folder),
  sound: retrying(() => import('./browser/sound.js'), folder),
  pad: retrying(() => import('./elements/scorepad/fetched.js'), folder),
  daily: retrying(() => import('./elements/daily/fetched.js'), folder),
  rooms: retrying(() => import('./elements/room/fetched.js'), folder),
  study: retrying(() => import('./elements/study/fetched.js'), folder),
  panels: retrying(() => import('./elements/panels/fetched.js'), folder),
});
register();
