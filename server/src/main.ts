import { logError } from './log.js';
import { startServer, stopOnSignal } from './server.js';
import { readSettings } from './settings.js';

try {
  const server = await startServer(readSettings(process.env));
  stopOnSignal(server);
  console.log(`Rooms are at ${server.url} (Ctrl+C stops the server).`);
  if (server.metricsUrl) console.log(`Metrics are at ${server.metricsUrl}`);
} catch (error) {
  logError('cannot start', error);
  process.exitCode = 1;
}
