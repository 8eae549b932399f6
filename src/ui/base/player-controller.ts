import type { ReactiveController, ReactiveElement } from 'lit';
import { Player } from '../../client/player.js';
import type { UserToken } from '../../client/user-token.js';
import { browserStorage } from '../../storage/browser-storage.js';
import { Store } from '../../storage/store.js';

export interface PlayerSettings {
  server?: string;
  userToken?: UserToken;
  storageKey?: string;
  persist: boolean;
}

type Host = ReactiveElement & PlayerSettings;

/** Keeps the player that an element's properties and this browser's storage tell of. */
class PlayerController implements ReactiveController {
  readonly #host: Host;
  #kept?: { settings: string; store: Store; player: Player };
  #stopWatching?: () => void;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  get player(): Player | undefined {
    const { server, userToken, storageKey = '', persist } = this.#host;
    const settings = JSON.stringify([server, storageKey, persist]);
    const isSame = this.#kept?.settings === settings;
    if (isSame) this.#kept!.player.follow(userToken);
    else this.#kept?.player.end();
    if (!server) return undefined;
    if (!this.#kept || this.#kept.player.hasEnded) {
      const store = isSame
        ? this.#kept!.store
        : new Store(storageKey, persist ? browserStorage.shared : undefined);
      const player = new Player(server, store, userToken, () => this.#host.requestUpdate());
      this.#kept = { settings, store, player };
    }
    return this.#kept.player;
  }

  hostConnected(): void {
    this.#stopWatching = browserStorage.shared.watch(() => this.#kept?.player.follow(this.#host.userToken));
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
  }
}

const controllers = new WeakMap<Host, PlayerController>();

/**
 * Who plays at an element, if it has a `server`. It is the same object for all the element's features, until someone
 * signs in or out or is erased. The element is then updated, and whatever was read for the last player must go.
 */
export function playerOf(host: Host): Player | undefined {
  if (!controllers.has(host)) controllers.set(host, new PlayerController(host));
  return controllers.get(host)!.player;
}
