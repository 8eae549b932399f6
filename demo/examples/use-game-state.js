// The state of a <generala-game>. It is undefined on a server, and until the widget's script has loaded.
window.useGameState = function useGameState(game) {
  const { useCallback, useSyncExternalStore } = window.React;
  const subscribe = useCallback(
    (notify) => {
      // Not an ongenerala-change prop, which React leaves unattached when it hydrates.
      game?.addEventListener('generala-change', notify);
      customElements.whenDefined('generala-game').then(notify);
      return () => game?.removeEventListener('generala-change', notify);
    },
    [game],
  );
  return useSyncExternalStore(
    subscribe,
    () => game?.state,
    () => undefined,
  );
};
