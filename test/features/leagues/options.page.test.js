import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leaguesOn } from '../../support/node/leagues.js';
import { useRankedServers } from '../../support/node/ranked.js';
import { until } from '../../support/node/until.js';
import { find, violationsOn } from '../../support/page/browser.js';
import { asUser, openLeagues, showsMembers, valueIn } from '../../support/page/leagues.js';
import { useRooms } from '../../support/page/rooms.js';

const { phone } = useRooms();
const { start } = useRankedServers();

/** A league of these names, with the options open on the phone of the member at `index`. */
async function optionsOf(index, names) {
  const server = await start();
  const leagues = leaguesOn(server);
  const { league, tokens } = await leagues.leagueOf(...names);
  const member = await openLeagues(await phone(server, asUser(tokens[index])));
  await member.press('button-league-options');
  return { ...leagues, server, league, tokens, member };
}

const focusedText = ({ page }) =>
  page.evaluate(() => window.game.shadowRoot.activeElement?.textContent ?? '');

test('the founder renames, removes and replaces the link, and is asked before each loss', async () => {
  const { member: ana, league, tokens, list, read } = await optionsOf(0, ['Ana', 'Troll', 'Zoe']);
  await ana.type('league-name', 'Primos');
  await ana.type('member-name', 'Anita\n');
  await showsMembers(ana, 'Anita', 'Troll', 'Zoe');
  assert.equal((await read(league, tokens[2])).name, 'Primos');

  await ana.press('button-league-options');
  await ana.press('button-remove-member');
  await until(async () => /^\s*Remove Troll\? Their points leave/.test(await focusedText(ana)));
  await ana.press('button-cancel');
  assert.equal((await list(tokens[1])).length, 1);
  await ana.press('button-remove-member');
  await ana.press('button-confirm');
  await ana.shows('panel', /The other members Zoe$/);

  await ana.press('button-replace-link');
  await ana.shows('panel', /stops working for good/);
  assert.equal((await list(tokens[2]))[0].id, league.id);
  await ana.press('button-confirm');
  const link = await valueIn(ana, 'league-link');
  const [{ id }] = await list(tokens[2]);
  assert.notEqual(id, league.id);
  assert.ok(link.endsWith(id));

  await ana.press('button-back');
  await ana.press('button-league-options');
  await ana.press('button-leave-league');
  await ana.shows('panel', /Leave “Primos”\? .* Zoe will run the league/);
  await ana.press('button-confirm');
  await ana.shows('panel', /^Leagues Play the daily game against .* Start a league$/);
  assert.equal((await read({ id }, tokens[2])).founder, 3);
});

test('a member changes only their own name, also after the link was replaced meanwhile', async () => {
  const { member: beto, league, tokens, replaceLink } = await optionsOf(1, ['Ana', 'Beto']);
  await beto.type('member-name', 'Roberto');
  assert.equal(
    await beto.page.$('>>> :is(.league-name, [part~="button-replace-link"], [part~="button-remove-member"])'),
    null,
  );
  await replaceLink(league, tokens[0]);
  await beto.press('button-save-league');
  await showsMembers(beto, 'Ana', 'Roberto');
});

test('a member who was removed meanwhile is told, and does not get back in by saving a name', async () => {
  const { member: beto, league, tokens, remove, list } = await optionsOf(1, ['Ana', 'Beto']);
  await remove(league, tokens[0], 2);
  await beto.type('member-name', 'Roberto\n');
  await beto.shows('panel', /You are no longer in the league/);
  assert.deepEqual(await list(tokens[1]), []);
});

test('the last member is told that leaving ends the league', async () => {
  const { member: ana } = await optionsOf(0, ['Ana']);
  await ana.press('button-leave-league');
  await ana.shows('panel', /You are its last member, so the league ends/);
});

for (const scheme of ['light', 'dark']) {
  test(`every view passes axe and fits 320 pixels with long names, in ${scheme}`, async () => {
    const server = await start();
    const { leagueOf, found } = leaguesOn(server);
    const { tokens } = await leagueOf('W'.repeat(40), 'مريم بنت عبد الله', '李');
    await server.playTry(tokens[1]);
    const other = await found(tokens[1], 'M'.repeat(40));
    const ana = await phone(server, {
      attributes: `${asUser(tokens[0]).attributes} color-scheme="${scheme}" lang="es"`,
      query: `?generala-league=${other.id}`,
      viewport: { width: 320, height: 560 },
    });
    const steps = [
      ['join-league', 'cancel'],
      ['league-invite'],
      ['send-league-link', 'back'],
      ['league-play', 'league-options'],
      ['remove-member'],
      ['confirm', 'cancel'],
      ['new-league'],
      ['start-league', 'back'],
    ];
    for (const [seen, pressed = seen] of steps) {
      await find(ana.page, `>>> [part~="button-${seen}"]`);
      assert.deepEqual(await violationsOn(ana.page), [], seen);
      assert.equal(
        await ana.page.$eval('>>> dialog .body', (body) => body.scrollWidth - body.clientWidth),
        0,
        seen,
      );
      await ana.press(`button-${pressed}`);
    }
  });
}
