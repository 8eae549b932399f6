import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../../support/page/browser.js';

const { host } = useBrowser();

const PAD = 'generala-scorepad';

test('a finished sheet of twelve prints with every column on the page, and no buttons', async () => {
  const page = await host('<generala-scorepad players="a,b,c,d,e,f,g,h,i,j,k,l"></generala-scorepad>', {
    viewport: { width: 720, height: 1000 },
  });
  await page.$eval(PAD, (pad) => pad.write(11, 'full', 30) && pad.winInstantly(0));
  await page.emulateMediaType('print');
  const rights = await page.$$eval('>>> tr.full td', (cells) =>
    cells.map((cell) => cell.getBoundingClientRect().right),
  );
  assert.equal(new Set(rights.filter((right) => right > 0 && right <= 720)).size, 12);
  assert.deepEqual(
    await page.$$eval('>>> [part~="button"]', (all) =>
      all.filter((it) => it.checkVisibility()).map((it) => it.part[1]),
    ),
    [],
  );
});
