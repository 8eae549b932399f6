import type { Chunk } from '../../ui/base/chunk.js';
import { DEVICE_PARAMETER, parameterOf } from '../../ui/base/page-address.js';
import type { PlayerSettings } from '../../ui/base/player-controller.js';
import { LazyPlugin, type GameFeature } from '../../ui/feature.js';

export const labels = { devices: 'My devices' };

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    devices: typeof labels & (typeof import('./texts.js'))['english'];
  }
}

/** Makes a guest's devices one player. Other panels lead to it, and so does the link in its QR code. */
export const devices =
  (chunk: Chunk<typeof import('./plugin.js')>): GameFeature<PlayerSettings & { rooms: boolean }> =>
  (game) => {
    const { host } = game;
    const isOffered = () => host.server !== undefined && host.rooms && !host.userToken;
    const isLinked = () => isOffered() && parameterOf(host.ownerDocument, DEVICE_PARAMETER) !== null;
    return {
      texts: [labels],
      panels: () => [{ name: 'devices', label: 'devices', isOffered: isOffered() }],
      lazy: new LazyPlugin(chunk, ({ devicesPlugin }) => devicesPlugin(game, isOffered), isLinked),
    };
  };
