import { expect } from 'chai';
import { describe, it } from 'node:test';
import { addDays } from '../../dist/core/days/calendar.js';
import { readDailyLog } from '../../dist/storage/daily/daily-log.js';
import { streaksOn, withTotals } from '../../dist/storage/daily/days-played.js';
import { finishedGame, openDevice, refusalOf, RULE_SETS } from '../support/backups.js';
import { readFixture } from '../support/node/files.js';

const KEY = 'generala::daily:daily:';

function deviceWith(log) {
  const device = openDevice();
  device.items.set(KEY, log);
  return { ...device, log: () => withTotals(device.store, readDailyLog(device.store, 'daily')) };
}

describe('a daily log', () => {
  it('with no totals takes them from the history, where that has the game', () => {
    const { storage, log } = deviceWith(readFixture('daily-v1.json'));
    const { record, total } = finishedGame(RULE_SETS[0], 1);
    storage.history.put({ ...record, rules: RULE_SETS[0], id: 'second-of-the-run' });
    expect(log().totals).to.eql({ '2026-12-23': null, '2026-12-24': total });
  });

  it('with no totals keeps a streak that is longer than its 60 days', () => {
    const tries = Array.from({ length: 60 }, (_, back) => [
      addDays('2026-12-24', -back),
      { id: `${back}`, streak: 100 - back },
    ]);
    const old = { ...JSON.parse(readFixture('daily-v1.json')), days: Object.fromEntries(tries) };
    const { days, totals } = deviceWith(JSON.stringify(old)).log();
    expect(days).to.eql(old.days);
    expect(streaksOn(totals, '2026-12-25')).to.eql({ streak: 100, bestStreak: 100 });
    expect(streaksOn(totals, '2026-12-26')).to.eql({ streak: 0, bestStreak: 100 });
  });

  it('with totals has its best streak from days whose tries are gone', () => {
    const { totals, postponed } = deviceWith(readFixture('daily-v1-totals.json')).log();
    expect([streaksOn(totals, '2026-12-25'), postponed]).to.eql([{ streak: 2, bestStreak: 3 }, '2026-12-20']);
  });
});

describe('the days in a backup file', () => {
  it('fill the gaps, and replace only a try that was not finished', async () => {
    const { open, log } = deviceWith(readFixture('daily-v1-totals.json'));
    await open(readFixture('record-v1-daily.json'));
    const { days, totals } = log();
    expect(totals).to.include({ '2026-12-20': 120, '2026-12-22': 150, '2026-12-24': 187 });
    expect(days['2026-12-20'].id).to.equal('finished-there');
    expect(days['2026-12-24']).to.eql({ id: 'second-of-the-run', streak: 3 });
  });

  it('may be missing', async () => {
    const { open, items } = deviceWith(readFixture('daily-v1.json'));
    expect(await open(readFixture('record-v1.json'))).to.be.above(0);
    expect(items.get(KEY)).to.equal(readFixture('daily-v1.json'));
  });

  it('refuse the whole file if they are damaged', async () => {
    const { open, items } = openDevice();
    const refusal = await refusalOf(open(readFixture('record-v1-daily.json').replace(':120', ':"many"')));
    expect([refusal.fault, items.size]).to.eql(['cutOff', 0]);
    expect(refusal.message).to.contain('a total');
  });
});
