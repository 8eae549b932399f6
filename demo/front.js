import { copyOnPress } from './shared/copy.js';
import { byId } from './shared/dom.js';

copyOnPress(byId('copy'), byId('snippet'), byId('copied'));
