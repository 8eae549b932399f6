import { endWithNpm, prepareServer, SERVER_MAIN } from './lib/project.mjs';

endWithNpm();
prepareServer();
await import(`../${SERVER_MAIN}`);
