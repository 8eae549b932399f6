import assert from 'node:assert/strict';
import { test } from 'node:test';
import { afterGuard, press, scriptDice, stateOf, useBrowser } from '../support/page/browser.js';

const { host } = useBrowser();

/** The nodes that Chromium hands to a screen reader. */
async function treeOf(page) {
  const session = await page.createCDPSession();
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  await session.detach();
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const textOf = (node) =>
    node.role?.value === 'StaticText'
      ? node.name.value
      : (node.childIds ?? []).map((id) => textOf(byId.get(id) ?? {})).join(' ');
  return nodes
    .filter(({ ignored }) => !ignored)
    .map((node) => ({
      ...Object.fromEntries((node.properties ?? []).map(({ name, value }) => [name, value.value])),
      role: node.role.value,
      name: node.name?.value,
      text: textOf(node),
    }));
}

const withRole = (tree, wanted) => tree.filter(({ role }) => role === wanted);
const diceIn = (tree) => withRole(tree, 'button').filter(({ name }) => name.startsWith('Die showing'));

function spokenIn(tree) {
  const regions = tree.filter(({ live }) => live && live !== 'off');
  assert.deepEqual(
    regions.map(({ live }) => live),
    ['polite'],
  );
  return regions[0].text;
}

test('the card is a table with a header for each seat and each box', async () => {
  const tree = await treeOf(await host('<generala-game players="Ana, Beto:easy"></generala-game>'));
  assert.deepEqual(
    withRole(tree, 'table').map(({ name }) => name),
    ['Scorecard'],
  );
  assert.match(String(withRole(tree, 'columnheader').map(({ name }) => name)), /Ana.*Beto/);
  const rows = withRole(tree, 'rowheader').map(({ name }) => name);
  assert.equal(rows.length, 12);
  assert.match(String(rows), /Ones.*Sixes.*Escalera.*Generala.*Total/);
});

test('dice are toggle buttons that say their face', async () => {
  const page = await host('<generala-game pace="instant"></generala-game>');
  await page.$eval('generala-game', scriptDice, '25661');
  await press(page, 'roll');
  await press(page, 'Die showing 5');
  assert.deepEqual(
    diceIn(await treeOf(page)).map(({ name, pressed }) => `${name} ${pressed}`),
    [2, 5, 6, 6, 1].map((face) => `Die showing ${face} ${face === 5}`),
  );
});

test('a whole game can be played from what the tree names and the live region says', async () => {
  const page = await host('<generala-game players="Ana, Beto:easy" pace="instant"></generala-game>');
  await page.$eval('generala-game', scriptDice);
  for (let round = 1; round <= 11; round++) {
    await press(page, 'roll');
    const tree = await treeOf(page);
    const faces = diceIn(tree).map(({ name }) => name.at(-1));
    assert.match(spokenIn(tree), new RegExp(`Rolled ${faces.join('\\D+')}.*2 rolls left`));
    const { name } = withRole(tree, 'button').find((button) => /^(Write|Scratch) /.test(button.name));
    await press(page, name);
    if (name.startsWith('Scratch')) {
      assert.match(spokenIn(await treeOf(page)), /again/);
      await afterGuard();
      await page.keyboard.press('Enter');
    }
    await page.waitForFunction(() => document.querySelector('generala-game').state.phase !== 'opponent');
    assert.match(spokenIn(await treeOf(page)), /Beto (wrote|scratched)/);
  }
  const { totals } = await stateOf(page);
  const end = await treeOf(page);
  assert.match(spokenIn(end), new RegExp(`Game over.*${Math.max(...totals)}`));
  assert.equal(end.filter(({ focused, role }) => focused && role !== 'RootWebArea').length, 1);
});
