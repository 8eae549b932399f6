// The review and the record of past games. The lazy entry fetches them as one piece.
export { study as english } from '../../i18n/en/study.js';
export { Study } from './study.js';
export { studyStyles as styles } from './study.styles.js';
