import { nothing } from 'lit';
import type { GameActions, GameScene } from '../game/scene.js';
import { pieces } from '../pieces.js';
import type { PanelContent } from './panel.js';
import { tablePanel } from './table-panels.js';

/** The panel that is open over a game. */
export function gamePanel(scene: GameScene, actions: GameActions): PanelContent | undefined {
  const { words, panel, stats } = scene;
  switch (panel?.name) {
    case 'log':
      // The log is always in the dialog, and this panel only shows it.
      return { title: words.say('log'), body: nothing };
    case 'review':
      return { title: words.say('review'), body: pieces.solver && pieces.panels?.reviewView(scene) };
    case 'stats': {
      const body = stats && pieces.panels?.statsView({ words, stats }, actions, panel);
      return { title: words.say('stats'), body, isSmall: true };
    }
    default:
      return tablePanel(scene, actions);
  }
}
