import { expect } from 'chai';
import { describe, it } from 'node:test';

describe('every language', () => {
  it('has the placeholders that English has', async () => {
    const textsOf = async (tag) =>
      Object.assign({}, ...Object.values(await import(`../../dist/locales/${tag}.js`)));
    const [en, es, pt] = await Promise.all(['en', 'es', 'pt'].map(textsOf));
    const placeholders = (table) =>
      Object.keys(en).map((key) => [
        key,
        JSON.stringify(table[key])
          .match(/\{\w+\}/g)
          ?.sort(),
      ]);
    expect(placeholders(es)).to.eql(placeholders(en));
    expect(placeholders(pt)).to.eql(placeholders(en));
  });
});
