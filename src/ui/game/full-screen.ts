import type { ReactiveElement } from 'lit';
import type { GamePlugin } from '../feature.js';
import { ICONS } from '../views/icons.js';

/** The button that puts the game alone on the screen, where the browser and the page allow it. */
export function fullScreenPlugin(host: ReactiveElement): GamePlugin {
  host.addEventListener('fullscreenchange', () => host.requestUpdate());
  const toggle = () => {
    const change = host.matches(':fullscreen')
      ? host.ownerDocument.exitFullscreen()
      : host.requestFullscreen();
    // A browser that refuses leaves the game where it was, which is answer enough.
    change.catch(() => {});
  };
  const action = {
    name: 'full-screen',
    label: 'fullScreen',
    icon: ICONS.fullScreen,
    place: 'menu',
    order: 80,
    run: toggle,
  } as const;
  return {
    actions: () =>
      host.ownerDocument.fullscreenEnabled ? [{ ...action, isPressed: host.matches(':fullscreen') }] : [],
  };
}
