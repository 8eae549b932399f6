// Runs before `npm pack` in server/. An earlier build may hold files whose sources are gone.
import { rmSync } from 'node:fs';
import { inProject, prepareServer } from './lib/project.mjs';

// With `npm pack --dry-run` the compiler is still needed.
delete process.env.npm_config_dry_run;
rmSync(inProject('server/dist'), { recursive: true, force: true });
prepareServer();
