import { prepareServer, SERVER_MAIN } from './lib/project.mjs';

prepareServer();
// In this process, so that a signal reaches the server itself.
await import(`../${SERVER_MAIN}`);
