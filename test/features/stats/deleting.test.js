import { expect } from 'chai';
import { describe, it } from 'node:test';
import { deleteGame } from '../../../dist/features/stats/backup/deleted-games.js';
import { archiveOldest, finishedGame, openDevice, refusalOf, RULE_SETS } from '../../support/backups.js';
import { fakeSharedStorage, openMatch } from '../../support/fake-storage.js';
import { readFixture } from '../../support/node/files.js';

const [RULES] = RULE_SETS;
const { record } = finishedGame(RULES, 1);

const idsOn = ({ storage }) => storage.history.list().map(({ id }) => id);
const entryOf = ({ storage }, wanted) => storage.history.list().find(({ id }) => id === wanted);

/** A device that has deleted one of its two games, and its backups from before and after. */
async function afterDeleting() {
  const device = openDevice();
  for (const id of ['wrong', 'right']) device.storage.history.put({ ...record, id });
  const before = await device.save();
  deleteGame(device.storage, entryOf(device, 'wrong'));
  return { device, before, after: await device.save() };
}

describe('a deleted game', () => {
  it('is not brought back by an older backup', async () => {
    const { device, before } = await afterDeleting();
    expect([await device.open(before), idsOn(device)]).to.eql([0, ['right']]);
  });

  it('is gone on another device too, in whichever order the backups are opened', async () => {
    const { before, after } = await afterDeleting();
    for (const files of [
      [before, after],
      [after, before],
    ]) {
      const other = openDevice();
      for (const file of files) await other.open(file);
      expect([idsOn(other), other.storage.stats(RULES).games]).to.eql([['right'], 1]);
    }
  });

  it('stays out of the totals once the games around it are archived', async () => {
    const { device, before } = await afterDeleting();
    archiveOldest(device, 1);
    await device.open(before);
    expect(device.storage.stats(RULES).games).to.equal(1);
  });

  it('stays with a friend who finished it on their own device', async () => {
    const { after } = await afterDeleting();
    const friend = openDevice();
    friend.storage.history.put({ ...record, id: 'wrong' });
    await friend.open(after);
    expect(idsOn(friend)).to.have.members(['wrong', 'right']);
  });

  it('travels again once it has been ended anew', async () => {
    const { device, after } = await afterDeleting();
    device.storage.history.put({ ...record, id: 'wrong' });
    const other = openDevice();
    for (const file of [await device.save(), after]) await other.open(file);
    expect(idsOn(other)).to.eql(['wrong', 'right']);
  });

  it('is not listed again by a window that once lost a move in it', () => {
    const { openArea, settle } = fakeSharedStorage();
    const [first, second] = [openArea(), openArea()].map((area) => openMatch(area, { isPad: true }));
    const enter = ({ match }, entry) => match.play({ type: 'enter', entry: { seat: 0, ...entry } });
    enter(first, { box: 'twos', points: 2 });
    settle();
    enter(first, { box: 'ones', points: 1 });
    enter(second, { box: 'ones', points: 2 });
    settle();
    enter(first, { instantWin: true });
    settle();
    deleteGame(first.storage, entryOf(first, first.match.record.id));
    first.match.play({ type: 'rename', seat: 0, name: 'Ana' });
    settle();
    expect([idsOn(first), idsOn(second)]).to.eql([[], []]);
  });

  it('is known from a list of version 1', async () => {
    const { before } = await afterDeleting();
    const file = JSON.parse(before);
    for (const game of file.games) Object.assign(game, { home: '0k3f9zq', at: 1798000000000 });
    const device = openDevice();
    device.items.set('generala::deleted', readFixture('deleted-v1.json'));
    await device.open(JSON.stringify(file));
    expect(idsOn(device)).to.eql(['right']);
  });
});

describe('deleting', () => {
  it('is refused for a game that was archived after it was shown', () => {
    const device = openDevice();
    device.storage.history.put(record);
    const entry = entryOf(device, record.id);
    archiveOldest(device, 1);
    expect([deleteGame(device.storage, entry), device.storage.stats(RULES).games]).to.eql([false, 1]);
  });

  it('by a file whose list is damaged changes nothing', async () => {
    const { after } = await afterDeleting();
    const device = openDevice();
    const refusal = await refusalOf(device.open(after.replace('"id":"wrong"', '"id":7')));
    expect([refusal.fault, device.items.size]).to.eql(['cutOff', 0]);
  });
});
