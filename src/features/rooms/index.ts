import type { RoomSummary } from '../../core/protocol/room-summary.js';
import type { TurnDays } from '../../core/protocol/slow.js';
import { guestTokensIn } from '../../storage/guests.js';
import type { Chunk } from '../../ui/base/chunk.js';
import { reportOnce } from '../../ui/base/events.js';
import { LazyPlugin, type GameFeature } from '../../ui/feature.js';
import { ICONS } from '../../ui/views/icons.js';
import { trackServer, type RoomSettings, type ServerSettings } from './server-settings.js';

export const labels = {
  invite: 'Invite',
  inviteNote: 'Play with friends, each on their own phone',
  myGames: 'My games',
};

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    rooms: typeof labels & (typeof import('./texts.js'))['english'];
  }
}

declare module '../../ui/feature.js' {
  interface FeatureMethods {
    openRoom(name?: string, options?: { turnDays?: TurnDays | null }): Promise<string>;
    myGames(): Promise<RoomSummary[]>;
    joinRoom(id: string, name?: string): Promise<void>;
    startRoom(): Promise<void>;
    leaveRoom(): Promise<void>;
  }
}

const ROOMS_ARE_OFF = 'the attribute "rooms" is off';

/** Play across devices. Until a room is wanted it is only the Invite button. */
export const rooms =
  (chunk: Chunk<typeof import('./plugin.js')>): GameFeature<RoomSettings> =>
  (game) => {
    const { host, dialog } = game;
    const server = trackServer(game);
    const isWanted = () => Boolean(server() && (host.room ?? server()?.awaited));
    const lazy = new LazyPlugin(chunk, ({ RoomsPlugin }) => new RoomsPlugin(game, server), isWanted);
    const isInRoom = () => lazy.plugin?.navigator.match !== undefined;

    /** For the methods, which see the properties that were set just before them. */
    async function navigator() {
      if (!server())
        throw new Error(host.server ? ROOMS_ARE_OFF : 'rooms need a server: set the attribute "server"');
      const plugin = await lazy.load();
      game.settle();
      plugin.navigator.followProperties();
      return plugin.navigator;
    }

    const mayHaveRooms = ({ server, hasUnsettledSeats }: ServerSettings) =>
      hasUnsettledSeats || host.userToken || guestTokensIn(game.storage.store)[server];

    let loadedFor: ServerSettings | undefined;
    host.addController({
      // Nothing waits for this chunk, and if it fails to load the next visit tries again.
      hostUpdated() {
        const settings = server();
        if (!settings || settings === loadedFor || !mayHaveRooms(settings)) return;
        loadedFor = settings;
        lazy.load().catch(() => {});
      },
      hostUpdate() {
        if (server()) return;
        if (host.room)
          reportOnce(host, `room is ignored, as ${host.server ? ROOMS_ARE_OFF : 'there is no server'}`);
        if (['room', 'my-games'].includes(dialog.first?.name ?? '')) dialog.close();
      },
    });

    return {
      texts: [labels],
      lazy,
      methods: {
        openRoom: async (name, options) => (await navigator()).open(name, options?.turnDays),
        myGames: async () => (await navigator()).list.read(),
        joinRoom: async (id, name) => (await navigator()).join(id, name),
        startRoom: async () => (await navigator()).start(),
        leaveRoom: async () =>
          (lazy.plugin?.navigator ?? (isWanted() ? await navigator() : undefined))?.leave(),
      },
      panels: () => [
        { name: 'room', label: isInRoom() ? 'room' : 'invite', isOffered: server() !== undefined },
        { name: 'my-games', label: 'myGames', isOffered: server() !== undefined },
      ],
      actions: () => [
        {
          name: 'invite',
          label: 'invite',
          icon: ICONS.invite,
          // It gives up its place in the bar to the way back into a room.
          place: lazy.plugin?.navigator.keptSeat?.isRecent ? 'menu' : undefined,
          isOffered: server() !== undefined && !isInRoom(),
          tip: (words) => words.say('inviteNote'),
          run: () => game.showPanel('room'),
        },
      ],
      additions({ words, hasOwnLayout, actions }) {
        // A page's own layout has no menu.
        const banners = actions
          .filter(({ name, place }) => ['invite', 'back-to-room'].includes(name) && (hasOwnLayout || !place))
          .map((action) => ({ part: 'room-bar', texts: hasOwnLayout ? [action.tip!(words)!] : [], action }));
        return { banners };
      },
    };
  };
