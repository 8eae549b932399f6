// What a daily game and sharing show. The lazy entry fetches it for a game that has either.
export { daily as english } from '../../locales/en/daily.js';
export { DailyController } from './daily-controller.js';
export { dailyStyles as styles } from './daily.view.js';
