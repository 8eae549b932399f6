import { html, type TemplateResult } from 'lit';
import { pieces } from '../pieces.js';
import { textButton } from '../shared/buttons.js';
import type { TableActions, TableScene } from '../table/scene.js';
import type { Tool } from './help.js';
import type { PanelContent } from './panel.js';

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
): PanelContent | undefined {
  const { words, panel } = scene;
  switch (panel?.name) {
    case 'help':
      return { title: words.say('help'), body: pieces.panels?.helpView(scene, tools) };
    case 'setup':
      return { title: words.say('newGame'), body: pieces.panels?.setupView(scene, actions, panel) };
    case 'abandon':
      return { title: words.say('newGame'), body: abandonView(scene, actions), isSmall: true };
    default:
      return undefined;
  }
}
