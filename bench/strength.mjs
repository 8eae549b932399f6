import { createStrategy, resolveRules } from 'generala-widget/engine';
import { playGame } from './play.mjs';
import { meanWithInterval } from './statistics.mjs';

const SOLO_GAMES = 20_000;
const MATCHES = [
  { level: 'classic', rival: 'easy', deals: 5000 },
  { level: 'expert', rival: 'classic', deals: 5000 },
  { level: 'champion', rival: 'classic', deals: 2000 },
  { level: 'champion', rival: 'expert', deals: 2000 },
];

async function soloTotals(level) {
  // Every card is played out, and a served Generala is worth its plain points.
  const rules = resolveRules({ instantWin: false, generalaServidaBonus: 0 });
  const strategy = createStrategy(level, rules);
  const totals = [];
  for (let seed = 0; seed < SOLO_GAMES; seed++)
    totals.push(...(await playGame(rules, [strategy], seed)).totals);
  return totals;
}

/** Each deal is played twice with the seats swapped, which cancels much of the luck. A draw is half a win. */
async function winPercentages({ level, rival, deals }) {
  const rules = resolveRules();
  const strategies = [level, rival].map((it) => createStrategy(it, rules));
  const share = ({ winners }, seat) => (winners.includes(seat) ? 100 / winners.length : 0);
  const percentages = [];
  for (let seed = 0; seed < deals; seed++) {
    const first = share(await playGame(rules, strategies, seed), 0);
    const second = share(await playGame(rules, strategies.toReversed(), seed), 1);
    percentages.push((first + second) / 2);
  }
  return percentages;
}

export async function measure() {
  console.log('Means with 95% confidence intervals, under the standard rules.');
  for (const level of ['easy', 'classic', 'expert']) {
    console.log(`${level} totals ${meanWithInterval(await soloTotals(level))} in ${SOLO_GAMES} games alone`);
  }
  for (const match of MATCHES) {
    const wins = meanWithInterval(await winPercentages(match));
    console.log(`${match.level} wins ${wins}% of ${match.deals * 2} games against ${match.rival}`);
  }
}
