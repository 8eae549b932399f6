import { prepareServer, run } from './lib/project.mjs';

// The server's types come from its own packages, and building it checks them.
prepareServer();
run('npx', 'eslint', '.');
run('npx', 'tsc', '--noEmit');
for (const project of ['app', 'app/worker', 'wordpress']) run('npx', 'tsc', '--project', project);
run('npx', 'knip');
run('npx', 'prettier', '--check', '.');
