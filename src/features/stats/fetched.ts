// The review and the record of past games. The lazy entry fetches them as one piece.
export { study as english } from '../../locales/en/study.js';
export { Study } from './study.js';
export { studyStyles as styles } from '../../ui/views/report.styles.js';
