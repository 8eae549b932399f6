import * as engine from 'generala-widget/engine';

window.GeneralaEngine = engine;
