import { startServer, stopOnSignal } from '../server.js';
import type { Settings } from '../settings.js';

export async function run(settings: Settings): Promise<string> {
  const server = await startServer(settings);
  stopOnSignal(server);
  const { place, isNew } = server.database;
  const rooms = `Rooms are at ${server.url} with the ${isNew ? 'new' : 'existing'} database ${place} (Ctrl+C stops the server).`;
  const metrics = server.metricsUrl ? [`Metrics are at ${server.metricsUrl}`] : [];
  return [rooms, ...metrics, `The app is at ${server.url}/app/`].join('\n');
}
