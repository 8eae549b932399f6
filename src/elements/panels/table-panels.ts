import { html, type TemplateResult } from 'lit';
import { pieces } from '../pieces.js';
import { textButton } from '../shared/buttons.js';
import { rankingView } from '../table/ranking.view.js';
import type { TableActions, TableScene } from '../table/scene.js';
import type { Tool } from './help.js';
import type { PanelContent } from './panel.js';
import type { PressOnCell } from './sheet.js';

function abandonView({ words }: TableScene, actions: TableActions): TemplateResult {
  const confirm = () => {
    actions.close();
    actions.newGame();
  };
  return html`<p>${words.say('abandon')}</p>
    <div class="buttons">
      ${textButton(words, 'cancel', actions.close)}
      ${textButton(words, 'newGame', confirm, { classes: 'primary', part: 'confirm' })}
    </div>`;
}

/** The open panel, if it is one that a game and a pad both have. `tools` are the icons that help explains. */
export function tablePanel(
  scene: TableScene,
  actions: TableActions,
  tools: readonly Tool[],
  pressOnCell?: PressOnCell,
): PanelContent | undefined {
  const { words, panel } = scene;
  switch (panel?.name) {
    case 'help':
      return { title: words.say('help'), body: pieces.panels?.helpView(scene, tools) };
    case 'setup':
      return { title: words.say('newGame'), body: pieces.panels?.setupView(scene, actions, panel) };
    case 'seats':
      return { title: words.say('seats'), body: pieces.panels?.seatsView(scene, actions) };
    case 'sheet': {
      const sheet = pieces.panels?.sheetView(scene, pressOnCell);
      return { title: words.say('standings'), body: sheet && [rankingView(words, scene.state), sheet] };
    }
    case 'abandon':
      return { title: words.say('newGame'), body: abandonView(scene, actions), isSmall: true };
    default:
      return undefined;
  }
}
