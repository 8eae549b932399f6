import { prepareProject, prepareServer, run } from './lib/project.mjs';

prepareProject();
// The server's types come from its own packages, and building it checks them.
prepareServer();
run('npx', 'eslint', '.');
run('npx', 'tsc', '--noEmit');
run('npx', 'tsc', '--project', 'wordpress');
run('npx', 'knip');
run('npx', 'prettier', '--check', '.');
