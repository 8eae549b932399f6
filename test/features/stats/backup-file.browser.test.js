import { expect } from '@open-wc/testing';
import { openDevice, refusalOf, RULE_SETS } from '../../support/backups.js';
import { readFixture } from '../../support/browser/elements.js';

const FIXTURE = await readFixture('record-v1.json');

describe('the bytes of a backup file of version 1', () => {
  const utf16 = (text) => new Uint16Array([0xfeff, ...text.split('').map((sign) => sign.charCodeAt(0))]);
  const forms = {
    'as they were saved': FIXTURE,
    'with a byte-order mark and CRLF': `\ufeff${FIXTURE.replaceAll('\n', '\r\n')}`,
    'in UTF-16': utf16(JSON.stringify(JSON.parse(FIXTURE))),
  };
  for (const [form, content] of Object.entries(forms)) {
    it(`open ${form}`, async () => {
      const { openFile, storage } = openDevice();
      expect(await openFile(content)).to.equal(11);
      expect(storage.stats(RULE_SETS[0])).to.include({ games: 10, best: 212 });
      expect((await storage.finishedGames()).map(({ seats }) => seats[0].name)).to.eql([
        '<b>Ñato</b> 李',
        '',
      ]);
    });
  }

  it('are refused when there are too many, and change nothing', async () => {
    const { openFile, items } = openDevice();
    const refusal = await refusalOf(openFile(FIXTURE + ' '.repeat(4_000_000)));
    expect([refusal.fault, items.size]).to.eql(['tooLarge', 0]);
  });
});
