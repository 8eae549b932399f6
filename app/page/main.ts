import type { GeneralaGame } from 'generala-widget';
import { language } from '../texts/index.js';
import { BackStack, currentEntry } from './back-stack.js';
import { FirstScreen } from './first-screen.js';
import { followNotifications } from './notifications.js';
import { Screens, type Screen } from './screens.js';
import { readSettings } from './settings.js';
import { Updates } from './updates.js';
import { createWidgets, isBlank } from './widgets.js';

/** The screen that each of the widget's links is for. */
const LINKS: Record<string, Screen> = {
  'generala-room': 'friends',
  'generala-device': 'friends',
  'generala-league': 'today',
  generala: 'today',
};

/** No event tells of a new day, which a ranked game learns of from its server. */
const NEW_DAY_CHECK_MS = 1000;

/** The daily game never changes its day by itself, so that midnight takes no game away. */
function goToToday(today: GeneralaGame): void {
  if (today.state.result ?? isBlank(today.state)) today.press('today');
}

async function start(): Promise<void> {
  document.documentElement.lang = language;
  const settings = await readSettings();
  const offered: Screen[] = settings.server ? ['play', 'today', 'friends', 'pad'] : ['play', 'today', 'pad'];
  const linked = Object.keys(LINKS).find((name) => new URLSearchParams(location.search).has(name));
  const first = offered.find((screen) => screen === (linked ? LINKS[linked] : currentEntry().screen));

  const widgets = createWidgets(settings, () => history.back());
  const all = [widgets.game, widgets.today, widgets.pad];
  const screens = new Screens(widgets);
  const backStack = new BackStack(screens, () => void update());
  const firstScreen = new FirstScreen(widgets, offered, show);
  // A page that is not secure has no service worker, and plays only online.
  const updates = isSecureContext ? new Updates(() => !screens.current && !currentEntry().depth) : undefined;
  let drawn: Screen | undefined;
  let keeping: Promise<boolean> | undefined;

  function show(screen: Screen): void {
    screens.show(screen);
    void update();
  }

  async function update(): Promise<void> {
    await Promise.all(all.map((widget) => widget.updateComplete));
    screens.update();
    backStack.update();
    const left = drawn;
    drawn = screens.current;
    // Firefox asks the visitor, so this waits until there is something to keep.
    if (drawn && isSecureContext) keeping ??= navigator.storage.persist();
    if (drawn) return;
    if (left) firstScreen.focus(left);
    firstScreen.draw();
    updates?.apply();
  }

  document.querySelector('main')!.append(...all);
  await Promise.all(all.map((widget) => widget.updateComplete));
  if (first) screens.show(first, linked !== undefined);
  for (const type of ['generala-change', 'generala-panel']) addEventListener(type, () => void update());
  setInterval(() => !document.hidden && !screens.current && goToToday(widgets.today), NEW_DAY_CHECK_MS);
  if (isSecureContext) followNotifications(widgets.game, () => show('friends'));
  await update();
}

void start();
