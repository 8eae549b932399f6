import { html } from 'lit';
import { define } from '../../ui/base/define.js';
import {
  DEVICE_PARAMETER,
  parameterOf,
  replaceParameter,
  scrollToLinked,
} from '../../ui/base/page-address.js';
import { playerOf, type PlayerSettings } from '../../ui/base/player-controller.js';
import type { Panel } from '../../ui/dialog/panel.js';
import type { GamePlugin, GameWidget } from '../../ui/feature.js';
import { codeStyles } from '../../ui/views/codes.styles.js';
import { fieldStyles } from '../../ui/views/fields.styles.js';
import { DevicesPanel } from './devices.element.js';
import { english } from './texts.js';

type DevicesPanelData = Panel & { linkedCode?: string };

export function devicesPlugin(game: GameWidget<PlayerSettings>, isOffered: () => boolean): GamePlugin {
  const { host, dialog } = game;
  define({ 'generala-devices-panel': DevicesPanel });

  let followed: string | undefined;
  host.addController({
    hostUpdate() {
      if (!isOffered()) return void (dialog.first?.name === 'devices' && dialog.close());
      const linkedCode = parameterOf(host.ownerDocument, DEVICE_PARAMETER);
      if (!linkedCode || linkedCode === followed) return;
      followed = linkedCode;
      // A reload must not ask again, with a code that is used.
      replaceParameter(host.ownerDocument, DEVICE_PARAMETER);
      dialog.open({ name: 'devices', linkedCode } as DevicesPanelData);
      scrollToLinked(host);
    },
  });

  return {
    texts: [english],
    styles: [fieldStyles, codeStyles],
    panelContent({ name, linkedCode }: DevicesPanelData, { words }) {
      if (name !== 'devices') return undefined;
      const body = html`<generala-devices-panel
        .widget=${game}
        .words=${words}
        .player=${playerOf(host)}
        .linkedCode=${linkedCode}
      ></generala-devices-panel>`;
      return { title: words.say('devices'), body, isForm: true };
    },
  };
}
