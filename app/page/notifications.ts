import type { GeneralaGame } from 'generala-widget';

/** Opens the game of a notification that is pressed while the app is open, and removes that of a game on the screen. */
export function followNotifications(game: GeneralaGame, showFriends: () => void): void {
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data }: MessageEvent<{ room: string }>) => {
    showFriends();
    // If that fails, the list of games is on show, and says why.
    game.joinRoom(data.room).catch(() => {});
  };

  async function closeShown(): Promise<void> {
    const tag = game.state.room?.id;
    if (!tag || document.hidden || !('Notification' in window)) return;
    for (const shown of await (await serviceWorker.ready).getNotifications({ tag })) shown.close();
  }
  game.addEventListener('generala-change', () => void closeShown());
  document.addEventListener('visibilitychange', () => void closeShown());
}
