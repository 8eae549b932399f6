import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFixture } from '../support/node/files.js';
import { until } from '../support/node/until.js';
import { find, landed, press, scriptDice, stateOf } from '../support/page/browser.js';
import { useWordPress, widgetsOn } from '../support/page/wordpress.js';

/* global wp */

const { site, visit } = useWordPress();

const viewport = { width: 1280, height: 1400 };

const click = (page, selector) => page.locator(selector).click();

const openPanel = (page, title) => click(page, `.components-panel__body-title ::-p-text(${title})`);

/** The sidebar's field with this label, if it is shown. */
async function fieldOf(page, text) {
  const field = await page.evaluateHandle(
    (wanted) =>
      [...document.querySelectorAll('.block-editor-block-inspector label')].find(
        (label) => label.textContent === wanted,
      )?.control,
    text,
  );
  return field.asElement();
}

const field = (page, label) => until(() => fieldOf(page, label));

/** Waits until the preview is drawn in a state that passes `check`. */
const previewed = (frame, check, tag = 'generala-game') =>
  until(async () => {
    const state = await frame.evaluate((name) => {
      const widget = document.querySelector(name);
      return widget?.hasUpdated && widget.state;
    }, tag);
    return state && check(state);
  });

const contentOf = (page) => page.evaluate(() => wp.data.select('core/editor').getEditedPostContent());

async function editPost(content) {
  const id = new URL(await site.publish(content)).searchParams.get('p');
  const page = await visit(`/wp-admin/post.php?action=edit&post=${id}`, { user: 'admin', viewport });
  await click(page, '.wp-block-generala-game');
  return page;
}

test('an author inserts the block, sets it up and publishes, and a visitor plays a turn', async () => {
  const page = await visit('/wp-admin/post-new.php', { user: 'author', viewport });
  await page.locator('.editor-post-title').fill('Friday');
  await click(page, '.edit-post-header-toolbar__inserter-toggle');
  await page.locator('.block-editor-inserter__search input').fill('dice');
  await click(page, '.editor-block-list-item-generala-game');
  await click(page, '.interface-pinned-items [aria-label="Settings"]');
  await previewed(page, ({ rules }) => rules.doble);

  await (await field(page, 'Opponent')).select('expert');
  await previewed(page, ({ seats }) => seats[1].level === 'expert');
  await (await field(page, 'Show')).select('scorepad');
  await previewed(page, ({ seats }) => seats.length, 'generala-scorepad');
  assert.equal(await fieldOf(page, 'Opponent'), null);
  await (await field(page, 'Show')).select('game');
  await (await field(page, 'Players')).type('Ana & <la Negra>, Beto');
  await (await field(page, 'Language')).select('es');
  assert.equal(await fieldOf(page, 'Ranked'), null);
  await (await field(page, 'Daily game')).click();
  await field(page, 'Ranked');
  await previewed(page, ({ seed }) => seed?.startsWith('daily:'));

  await openPanel(page, 'Change single rules');
  await field(page, 'Doble points');
  assert.equal(
    await (await field(page, 'A Generala servida wins')).evaluate(({ checked }) => checked),
    false,
  );
  await (await field(page, 'Rules')).select('family');
  await until(async () => !(await fieldOf(page, 'Doble points')));
  await (await field(page, 'Full points')).type('3333');
  await page.waitForSelector('.wp-block-generala-game ::-p-text(from 1 to 500)');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await previewed(page, ({ rules }) => rules.fullPoints === 33 && !rules.doble);
  assert.equal(await page.$('.wp-block-generala-game .components-notice'), null);
  await openPanel(page, 'Change single rules');

  await click(page, '.block-editor-panel-color-gradient-settings__dropdown');
  await click(page, '.components-circular-option-picker__option[aria-label$="Secondary"]');
  await page.keyboard.press('Escape');
  await until(async () => (await widgetsOn(page))[0].style === '--generala-table: #345C00;');

  // A script can do what a press cannot, and even that is not stored.
  await page.$eval('generala-game', (game) => game.roll() && game.score('ones'));
  await click(page, '.editor-post-publish-panel__toggle');
  await click(page, '.editor-post-publish-panel .editor-post-publish-button');
  await page.waitForSelector('.post-publish-panel__postpublish');
  const stored = await page.evaluate(() => [localStorage, sessionStorage].flatMap(Object.keys));
  assert.deepEqual(
    stored.filter((key) => key.includes('generala')),
    [],
  );

  const post = await visit(await page.evaluate(() => wp.data.select('core/editor').getPermalink()));
  await find(post, '>>> [part~="roll"]');
  await post.$eval('generala-game', scriptDice, '33355');
  assert.match(await post.$eval('>>> [part~="roll"]', ({ textContent }) => textContent), /Tirar/);
  await press(post, 'roll');
  await landed(post);
  await press(post, 'box-full');
  const { cards, seats, rules, seed } = await stateOf(post);
  assert.deepEqual(cards[0], { full: 38 });
  assert.deepEqual(
    seats.map(({ name }) => name),
    ['Ana & <la Negra>', 'Beto'],
  );
  assert.equal(rules.doble, false);
  assert.match(seed, /^daily:/);
  assert.equal((await widgetsOn(post))[0].style, '--generala-table: #345C00');
});

test('stored blocks open unchanged, and are previewed in the frame of a tablet too', async () => {
  const content = readFixture('wordpress-v1.html').trim();
  const page = await editPost(content);
  assert.equal(await (await field(page, 'Players')).evaluate(({ value }) => value), 'Ana & Co, Tito:expert');
  const written = await page.evaluate(() =>
    wp.blocks.serialize(wp.data.select('core/block-editor').getBlocks()),
  );
  assert.deepEqual([written, await contentOf(page)], [content, content]);

  await page.evaluate(
    () => void wp.data.dispatch('core/edit-post').__experimentalSetPreviewDeviceType('Tablet'),
  );
  const frame = await (await page.waitForSelector('iframe[name="editor-canvas"]')).contentFrame();
  await previewed(frame, ({ rules }) => rules.fullPoints === 33);
  await previewed(frame, ({ seats }) => seats[1].name === 'Beto', 'generala-scorepad');
  await (await field(page, 'Rules')).select('obligada');
  await previewed(frame, ({ rules }) => rules.obligada);
});

test('the controls are in the user’s language, and the preview takes nothing that the page would refuse', async () => {
  await site.php("update_user_meta(1, 'locale', 'pt_BR');");
  const page = await editPost(
    '<!-- wp:generala/game {"server":"/named","table":"url(/named.png)","room":"named","onclick":"named()"} /-->',
  );
  await field(page, 'Adversário');
  await field(page, 'Regras');
  await previewed(page, ({ phase }) => phase === 'roll1');
  assert.deepEqual(await widgetsOn(page), [{ lang: 'en-US', persist: 'false', inert: '' }]);
});
