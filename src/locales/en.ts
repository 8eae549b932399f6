// English lives beside the code that says it. This lists it all, for translators and for the type `Strings`.
import '../features/scorepad/scorepad.element.js';
import '../features/seats/index.js';
import '../features/setup/index.js';

export { dieEnglish as die } from '../ui/texts/die.js';
export { tableEnglish as table } from '../ui/texts/table.js';
export { fieldsEnglish as fields } from '../ui/texts/fields.js';
export { ruleNamesEnglish as ruleNames } from '../ui/texts/rule-names.js';
export { puzzleEnglish as puzzle } from '../ui/texts/puzzle.js';
export { labels as helpLabels } from '../features/help/index.js';
export { english as help } from '../features/help/texts.js';
export { english as setup } from '../features/setup/texts.js';
export { english as seats } from '../features/seats/texts.js';
export { labels as soundLabels } from '../features/sound/index.js';
export { labels as coachLabels } from '../features/coach/index.js';
export { english as coach } from '../features/coach/texts.js';
export { labels as reviewLabels } from '../features/review/index.js';
export { english as review } from '../features/review/texts.js';
export { labels as drillsLabels } from '../features/drills/index.js';
export { english as drills } from '../features/drills/texts.js';
export { labels as statsLabels } from '../features/stats/index.js';
export { english as stats } from '../features/stats/texts.js';
export { labels as dailyLabels } from '../features/daily/index.js';
export { english as daily } from '../features/daily/texts.js';
export { labels as roomsLabels } from '../features/rooms/index.js';
export { english as rooms } from '../features/rooms/texts.js';
export { english as scorepad } from '../features/scorepad/texts.js';
export type { Strings } from '../ui/texts/strings.js';
