import { html, type TemplateResult } from 'lit';
import type { Tool } from '../../features/help/help.view.js';
import type { PressOnCell } from '../../features/standings/standings.view.js';
import { pieces } from '../base/chunk.js';
import { textButton } from '../views/buttons.js';
import { rankingView } from '../views/ranking.view.js';
import type { WidgetActions, WidgetProps } from '../widget/props.js';
import type { PanelContent } from './panel.js';

function abandonView({ words }: WidgetProps, actions: WidgetActions): TemplateResult {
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
  props: WidgetProps,
  actions: WidgetActions,
  tools: readonly Tool[],
  pressOnCell?: PressOnCell,
): PanelContent | undefined {
  const { words, panel } = props;
  switch (panel?.name) {
    case 'help':
      return { title: words.say('help'), body: pieces.panels?.helpView(props, tools) };
    case 'setup':
      return { title: words.say('newGame'), body: pieces.panels?.setupView(props, actions, panel) };
    case 'seats':
      return { title: words.say('seats'), body: pieces.panels?.seatsView(props, actions) };
    case 'sheet': {
      const sheet = pieces.panels?.sheetView(props, pressOnCell);
      return { title: words.say('standings'), body: sheet && [rankingView(words, props.state), sheet] };
    }
    case 'abandon':
      return { title: words.say('newGame'), body: abandonView(props, actions), isSmall: true };
    default:
      return undefined;
  }
}
