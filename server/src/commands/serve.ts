import { startServer, stopOnSignal } from '../server.js';
import type { Settings } from '../settings.js';

export async function run(settings: Settings): Promise<string> {
  const server = await startServer(settings);
  stopOnSignal(server);
  const { place, isNew } = server.database;
  const rooms = `Rooms are at ${server.url} with the ${isNew ? 'new' : 'existing'} database ${place} (Ctrl+C stops the server).`;
  return server.metricsUrl ? `${rooms}\nMetrics are at ${server.metricsUrl}` : rooms;
}
