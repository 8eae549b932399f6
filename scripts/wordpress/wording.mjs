import * as english from '../../dist/locales/en.js';

/** The texts of one of the widget's languages, by key. */
export const textsOf = (locale) => Object.assign({}, ...Object.values(locale));

const widget = textsOf(english);

export const PANELS = {
  game: { label: 'Game' },
  rules: { label: widget.singleRules },
  more: { label: 'More options' },
  colours: { label: 'Colours' },
};

/**
 * The controls' texts. Those of the first panel come first, in their order. An attribute that is missing here still
 * gets a control, under its own name. `unset` names the choice of setting nothing, where that differs from any value.
 */
const CONTROLS = {
  element: { panel: 'game', label: 'Show' },
  rules: { panel: 'game', label: widget.rules },
  opponent: { panel: 'game', label: 'Opponent', unset: 'The visitor chooses' },
  players: {
    panel: 'game',
    label: widget.seats,
    help: 'Names between commas, such as: Ana, Beto, Tito:expert. In a game they replace the opponent, and :easy, :classic, :expert or :champion makes one a computer.',
  },
  lang: { panel: 'game', label: 'Language', unset: 'The site’s language' },
  daily: { panel: 'game', label: 'Daily game', help: 'Everyone gets the same dice each day.' },
  ranked: {
    panel: 'game',
    label: 'Ranked',
    help: 'One try a day, with a ranking and leagues. It needs a server, under Settings > Generala.',
  },
  'daily-start': {
    label: 'First day of the daily game',
    help: 'Such as 2026-12-01. The games are numbered from that day, and past ones can be played as practice.',
  },
  'time-zone': {
    label: 'Time zone of the daily game',
    help: 'Such as America/Montevideo. If it is empty, the day starts at each visitor’s midnight.',
  },
  setup: { label: 'Visitors choose the players and rules' },
  hints: { label: 'Hints and odds' },
  'allow-undo': { label: widget.undo },
  share: { label: widget.share },
  'share-name': { label: 'Name in the shared text' },
  sound: { label: widget.sound },
  pace: { label: widget.speed },
  'color-scheme': { label: 'Light or dark' },
  seed: { label: 'Seed', help: 'The same text always gives the same dice.' },
  rooms: { label: 'Offer rooms', help: 'They need a server, under Settings > Generala.' },
  room: { label: 'Id of a room to show' },
  persist: { label: 'Save in the visitor’s browser' },
  'storage-key': {
    label: 'Storage key',
    help: 'Keeps these saves and statistics apart from others on the site.',
  },
  id: { label: 'HTML id' },
  table: { label: 'Table' },
  'table-ink': { label: 'Text on the table' },
  rim: { label: 'Rim' },
  paper: { label: 'Paper' },
  ink: { label: 'Text on the paper' },
  pen: { label: 'Written points' },
  accent: { label: 'Accent' },
  'accent-ink': { label: 'Text on the accent' },
  die: { label: widget.dice },
  pip: { label: 'Pips' },
  cup: { label: 'Cup' },
};

const CHOICES = {
  game: 'Game',
  scorepad: 'Score pad for real dice',
  ranking: 'Today’s ranking',
  none: 'None: play alone',
  slow: 'Slow',
  normal: 'Normal',
  fast: 'Fast',
  instant: 'Instant',
  auto: 'As the visitor prefers',
  light: 'Light',
  dark: 'Dark',
  en: 'English',
  es: 'Spanish',
  pt: 'Portuguese',
};

/** Where a control stands among the others. One with no texts comes last. */
export const placeOf = (name) => [...Object.keys(CONTROLS), name].indexOf(name);

export const wordingOf = (name, rule) =>
  rule ? { panel: 'rules', label: widget[`rule-${rule}`] } : (CONTROLS[name] ?? { label: name });

export const choiceLabel = (value) => CHOICES[value] ?? widget[`choice-${value}`] ?? widget[value] ?? value;
