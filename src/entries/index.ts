import './game.js';
import './scorepad.js';

export * from './elements.js';
