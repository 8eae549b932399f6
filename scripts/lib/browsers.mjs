import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const isRoot = process.getuid?.() === 0;

const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
  (name) => process.env[name] ?? [],
);

const BROWSERS = {
  chromium: {
    setting: 'CHROME_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'],
    places: [
      ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
        (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
      ),
      ...WINDOWS_FOLDERS.flatMap((folder) => [
        join(folder, 'Google/Chrome/Application/chrome.exe'),
        join(folder, 'Microsoft/Edge/Application/msedge.exe'),
      ]),
    ],
    packages: ['chromium'],
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    places: ['/Applications/Firefox.app/Contents/MacOS/firefox'],
    packages: ['firefox-esr'],
  },
  webkit: {
    setting: 'WEBKIT_DRIVER_PATH',
    commands: ['WebKitWebDriver'],
    places: [],
    packages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
  },
};

export const ENGINES = Object.keys(BROWSERS);

export const onPath = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);

/** The path of an engine's browser, or of WebKit's driver, if it is installed. */
export function findBrowser(engine) {
  const { setting, commands, places } = BROWSERS[engine];
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is ${chosen}, but there is no such file.`);
  return chosen || commands.map(onPath).find(Boolean) || places.find(existsSync);
}

function installCommand(engine) {
  if (engine === 'chromium' && process.platform === 'darwin') return 'brew install --cask google-chrome';
  if (engine === 'chromium' && process.platform === 'win32') return 'winget install Google.Chrome';
  if (engine === 'chromium' && onPath('dnf')) return 'sudo dnf install chromium';
  return `sudo apt-get install ${BROWSERS[engine].packages.join(' ')}`;
}

/** Does nothing unless this is Debian and we have the right to. */
export function installDebianPackages(packages) {
  if (!isRoot || !onPath('apt-get')) return;
  console.log(`Installing with apt-get: ${packages.join(' ')}`);
  const options = {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  spawnSync('apt-get', ['update'], options);
  spawnSync('apt-get', ['install', '-y', ...packages], options);
}

/** Installs the browser if it is missing and we can; else says how and stops. */
export function requireBrowser(engine) {
  const { packages, setting } = BROWSERS[engine];
  if (!findBrowser(engine)) installDebianPackages(packages);
  if (findBrowser(engine)) return;
  console.error(`No ${engine} was found. Set ${setting}, or run:\n\n  ${installCommand(engine)}\n`);
  process.exit(1);
}

/** Chromium will not start as root with its sandbox on. */
export const chromiumOptions = () => ({
  executablePath: findBrowser('chromium'),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    // Each new window would load two pages for its address bar, which cost more than the page under test.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
    ...(isRoot ? ['--no-sandbox'] : []),
  ],
});
