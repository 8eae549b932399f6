import { logError } from './log.js';
import { startServer } from './server.js';
import { readSettings } from './settings.js';

try {
  const server = await startServer(readSettings(process.env));
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void server.stop());
  console.log(`Rooms are at ${server.url} (Ctrl+C stops the server).`);
} catch (error) {
  logError('cannot start', error);
  process.exitCode = 1;
}
