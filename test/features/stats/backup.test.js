import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { rulesKey } from '../../../dist/core/rules/rules.js';
import { createGame } from '../../../dist/engine.js';
import { clearGames } from '../../../dist/features/stats/clear.js';
import { GameStorage } from '../../../dist/storage/game-storage.js';
import { GAME_KIND } from '../../../dist/storage/records/game-kind.js';
import { PAD_KIND } from '../../../dist/storage/records/pad-kind.js';
import { finishedGame, archiveOldest, openDevice, refusalOf, RULE_SETS } from '../../support/backups.js';
import { boxesUnder, sum } from '../../support/games.js';
import { readFixture } from '../../support/node/files.js';
import { seededDice } from '../../support/random.js';

const FIXTURE = readFixture('record-v1.json');

function edited(edit) {
  const data = JSON.parse(FIXTURE);
  edit(data);
  return JSON.stringify(data);
}

describe('backup files that go between devices', () => {
  const played = RULE_SETS.map((rules) => [1, 2, 3].map((seed) => finishedGame(rules, seed)));
  const anyStep = fc.record({
    act: fc.constantFrom(
      'play',
      'play',
      'play',
      'archive',
      'archive',
      'save',
      'save',
      'open',
      'open',
      'open',
      'clear',
    ),
    device: fc.nat(2),
    ruleSet: fc.constantFrom(0, 0, 1),
    pick: fc.nat(1000),
  });

  /** The model is the plain set of everything that a device has heard of. */
  function startDevice(index) {
    const device = openDevice();
    const earlier = { ruleSet: 0, games: 5 + index, points: 700 + index };
    const { games, points } = earlier;
    const stats = {
      format: 'generala-stats',
      version: 1,
      games,
      wins: 0,
      best: 0,
      fullCards: games,
      fullCardPoints: points,
    };
    if (index) device.items.set(`generala::stats:${rulesKey(RULE_SETS[0])}`, JSON.stringify(stats));
    return { ...device, known: new Set(index ? [earlier] : []) };
  }

  it('count every game once, through folding, clearing and any order', async () => {
    const property = fc.asyncProperty(
      fc.array(anyStep, { minLength: 120, maxLength: 150 }),
      async (steps) => {
        const devices = [0, 1, 2].map(startDevice);
        const files = [];
        for (const [index, { act, ruleSet, pick, ...step }] of steps.entries()) {
          const device = devices[step.device];
          const { storage, known } = device;
          if (act === 'play') {
            const { record, total } = played[ruleSet][pick % 3];
            storage.history.put({ ...record, id: `game${index}` });
            known.add({ ruleSet, games: 1, points: total });
          } else if (act === 'archive') archiveOldest(device, 1 + (pick % 4));
          else if (act === 'save') files.push({ text: await device.save(), known: [...known] });
          else if (act === 'clear') {
            clearGames(storage, RULE_SETS[ruleSet]);
            for (const each of known) if (each.ruleSet === ruleSet) known.delete(each);
          } else if (files.length) {
            const file = files[pick % files.length];
            const fresh = file.known.filter((each) => !known.has(each));
            expect(await device.open(file.text)).to.equal(sum(fresh.map(({ games }) => games)));
            for (const each of fresh) known.add(each);
          }
          for (const [set, rules] of RULE_SETS.entries()) {
            const own = [...known].filter((each) => each.ruleSet === set);
            expect(storage.stats(rules)).to.include({
              games: sum(own.map(({ games }) => games)),
              fullCardPoints: sum(own.map(({ points }) => points)),
            });
          }
        }
      },
    );
    await fc.assert(property, { seed: 10, numRuns: 25 });
  });

  it('bring cleared games back after later ones were archived, and take none from another device', async () => {
    const [one, other] = [openDevice(), openDevice()];
    const playAndFold = (id) => {
      one.storage.history.put({ ...played[0][0].record, id });
      archiveOldest(one, 1);
    };
    playAndFold('before');
    const old = await one.save();
    await other.open(old);
    clearGames(one.storage, RULE_SETS[0]);
    playAndFold('after');
    await other.open(await one.save());
    await one.open(old);
    expect([one, other].map(({ storage }) => storage.stats(RULE_SETS[0]).games)).to.eql([2, 2]);
  });

  it('keep the history within its size, and lose no count', async () => {
    const [one, other] = [openDevice(), openDevice()];
    const record = { ...played[0][0].record, seats: [{ name: 'ñ'.repeat(5000), level: null }] };
    for (let index = 0; index < 70; index++) {
      one.storage.history.put({ ...record, id: `one${index}` });
      other.storage.history.put({ ...record, id: `other${index}` });
    }
    const old = await one.save();
    expect([
      await other.open(old),
      await other.open(old),
      await one.open(await other.save()),
      await one.open(old),
    ]).to.eql([70, 0, 70, 0]);
    for (const { size, storage } of [one, other]) {
      expect(size()).to.be.within(350_000, 450_000);
      expect(storage.stats(RULE_SETS[0]).games).to.equal(140);
    }
  });

  it('take a save that two devices played to the same end as one game, and to different ends as two', async () => {
    const devices = [openDevice(), openDevice(), openDevice()];
    for (const [index, { storage }] of devices.entries())
      storage.history.put({ ...played[0][index % 2].record, id: 'shared' });
    for (const from of [0, 1, 2, 1, 0])
      for (const device of devices) await device.open(await devices[from].save());
    expect(devices.map(({ storage }) => storage.stats(RULE_SETS[0]).games)).to.eql([2, 2, 2]);
  });

  it('carry a pad’s correction, which an older file does not take back', async () => {
    const [one, other] = [openDevice(), openDevice()];
    const padsOf = ({ store }) => new GameStorage(store, PAD_KIND);
    await one.open(FIXTURE);
    await other.open(FIXTURE);
    const [pad] = await padsOf(one).finishedGames();
    const corrected = { ...pad, entries: [...pad.entries, { seat: 0, box: 'ones', points: 4 }] };
    padsOf(one).history.put(corrected);
    await other.open(await one.save());
    await other.open(FIXTURE);
    expect(await padsOf(other).finishedGames()).to.eql([corrected]);
  });
});

describe('a backup file of version 1', () => {
  const bad = [
    ['nothing', '', 'cutOff'],
    ['half of it', FIXTURE.slice(0, 900), 'cutOff'],
    ['a single saved game', JSON.stringify(createGame().save()), 'foreign'],
    ['a newer version', edited((data) => (data.version = 2)), 'newer'],
    ['a negative count', edited((data) => (data.accounts[0].tallies[0].games = -1)), 'badTotals', 'games'],
    ['a raised total', edited((data) => (data.games[1].totals[0] += 1)), 'badGame', 'totals'],
    [
      'a box written twice',
      edited(({ games: [game] }) => (game.plays = game.plays.replace('B', 'A'))),
      'badGame',
      'turn 3',
    ],
    [
      'an unfinished game',
      edited(({ games: [game] }) => (game.plays = game.plays.slice(0, 6))),
      'badGame',
      'not finished',
    ],
    [
      'a time that would stop the clock',
      edited((data) => (data.games[2].at = 2 ** 52 - 1)),
      'badGame',
      'at must be',
    ],
  ];
  for (const [what, text, fault, detail = ''] of bad) {
    it(`is refused with ${what}, and changes nothing`, async () => {
      const { open, items } = openDevice();
      const refusal = await refusalOf(open(text));
      expect([refusal.fault, items.size]).to.eql([fault, 0]);
      expect(refusal.message).to.contain(detail);
    });
  }

  it('is refused where there is no room, and changes nothing', async () => {
    const { open, items, storage } = openDevice(1000);
    const { fault } = await refusalOf(open(FIXTURE));
    expect([fault, items.size, storage.stats(RULE_SETS[0]).games]).to.eql(['noSpace', 0, 0]);
  });
});

describe('a game that was played across devices', () => {
  it("counts only this device's seat as its own: listed, archived, and through a file", async () => {
    const seats = [{ name: 'Ana' }, { name: 'Beto' }];
    const game = createGame({ rules: { instantWin: false }, seats, rollDie: seededDice(5) });
    for (const box of boxesUnder(RULE_SETS[0]).flatMap((each) => [each, each])) {
      game.roll();
      game.score(box);
    }
    const record = GAME_KIND.read(game.save());
    const device = openDevice();
    device.storage.history.put({
      ...record,
      seats: record.seats.with(0, { ...record.seats[0], remote: true }),
    });
    expect(await device.storage.finishedGames()).to.eql([game.save()]);

    for (const archived of [0, 1]) {
      archiveOldest(device, archived);
      const other = openDevice();
      await other.open(await device.save());
      for (const { storage } of [device, other])
        expect(storage.stats(record.rules)).to.include({ fullCards: 1, best: game.state.totals[1] });
    }
  });
});
