import { join } from 'node:path';
import { before, describe } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../support/node/files.js';
import { copyOfProject, installApp, outputOf } from '../support/node/package.js';
import { useBrowser } from '../support/page/browser.js';
import { testInstalledGames } from '../support/page/installed.js';

const folder = scratchFolder();

const { visitText } = useBrowser(folder);

describe('installed from a git URL', () => {
  before(() => {
    const repository = copyOfProject(join(folder, 'repository'));
    const git = (...options) => outputOf(repository, 'git', ...options);
    git('init');
    git('add', '.');
    git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-m', 'Copy');
    installApp(join(folder, 'cloned'), `git+${pathToFileURL(repository)}`);
  });

  testInstalledGames(folder, 'cloned', visitText);
});
