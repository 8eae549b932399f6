import { newDatabase } from '../../../scripts/lib/database.mjs';
import { startRoomServer } from '../../../scripts/lib/room-server.mjs';

/** Gives a test in the browser the command `room-server`, which starts a real one and answers with its address. */
export function roomServerPlugin() {
  let database, server;
  return {
    name: 'room-server',
    async executeCommand({ command }) {
      if (command !== 'room-server') return undefined;
      database ??= await newDatabase('sqlite');
      server ??= await startRoomServer({ DATABASE_URL: database.url, RATE_LIMIT: '0', COMPUTER_PAUSE: '0' });
      return server.url;
    },
    async serverStop() {
      await server?.stop();
      database?.remove();
    },
  };
}
