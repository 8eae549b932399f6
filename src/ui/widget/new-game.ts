import { html } from 'lit';
import { isUnderway } from '../../storage/records/record-kind.js';
import type { Plugin, Widget } from '../feature.js';
import { answerButtons } from '../views/buttons.js';
import { ICONS } from '../views/icons.js';
import type { WidgetController } from './widget-controller.js';

/** The buttons New game and Play again, and the question before a game in progress is lost. */
export function newGamePlugin(
  widget: Widget & Pick<WidgetController, 'newGame'> & { plugins: { all: Pick<Plugin, 'onNewGame'>[] } },
): Plugin {
  const { dialog, newGame } = widget;
  const ask = () => {
    widget.settle();
    const isHandled = widget.plugins.all.some((plugin) => plugin.onNewGame?.());
    if (!isHandled && !widget.showPanel('abandon')) newGame();
  };
  const confirm = () => {
    dialog.close();
    newGame();
  };
  return {
    actions: ({ result }) => [
      {
        name: 'new-game',
        label: 'newGame',
        icon: ICONS.newGame,
        place: 'menu',
        order: 5,
        isOffered: !widget.isRemote,
        run: ask,
      },
      {
        name: 'play-again',
        label: 'playAgain',
        place: 'result',
        order: 10,
        restarts: true,
        isOffered: !widget.isRemote,
        isEnabled: result !== null,
        run: newGame,
      },
    ],
    panels() {
      const { record } = widget.match;
      const isEnabled = !widget.isRemote && isUnderway(widget.storage.kind, record);
      return [
        {
          name: 'abandon',
          label: 'newGame',
          isEnabled,
          open: () => ({ appliesTo: ({ id }) => id === record.id }),
        },
      ];
    },
    panelContent({ name }, { words, loss }) {
      if (name !== 'abandon') return undefined;
      const body = html`<p>${words.say('abandon')} ${loss}</p>
        ${answerButtons(words, 'newGame', dialog.close, confirm)}`;
      return { title: words.say('newGame'), body, isSmall: true };
    },
  };
}
