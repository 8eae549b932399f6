import { expect, fixture } from '@open-wc/testing';
import { all, button, game, part, playTurns, shown, textOf } from '../support/browser/elements.js';

describe('language', () => {
  it('is inherited, and can change in mid-game', async () => {
    const holder = await fixture(
      '<div lang="es-AR"><generala-game pace="instant" seed="x"></generala-game></div>',
    );
    const element = holder.firstChild;
    expect(await shown(element, 'status')).to.equal('Te toca. Tirá los dados.');
    await playTurns(element, 1);
    const before = element.state;
    for (const [lang, roll, log] of [
      ['pt_BR', 'Jogar', 'Rodada 1'],
      ['de', 'Roll', 'Round 1'],
    ]) {
      holder.lang = lang;
      await null;
      expect([await shown(element, 'roll'), (await shown(element, 'log')).slice(0, log.length)]).to.eql([
        roll,
        log,
      ]);
    }
    expect(element.state).to.eql(before);
  });

  it('makes servida agree with its box', async () => {
    const element = await game('lang="es"', '44422 23456');
    element.roll();
    await element.updateComplete;
    expect(part(element, 'box-full').getAttribute('aria-label')).to.equal('Anotar 35 en Full servido');
  });

  it('takes texts from `strings`, as text', async () => {
    const element = await game('lang="it" opponent="none"', '');
    element.strings = {
      roll: '<i>Tira</i>',
      ones: 'Uno',
      points: { one: 'un punto', other: '{count} punti' },
    };
    expect(await shown(element, 'roll')).to.equal('<i>Tira</i>');
    expect(textOf(all(element, 'tbody th')[0])).to.equal('Uno');
    await playTurns(element);
    expect(await shown(element, 'result')).to.contain('16 punti');
    expect(button(element, 'Play again')).to.exist;
  });

  it('lets a language give its own genders and word order, and older `strings` keep their effect', async () => {
    const element = await game('lang="it"', '44422');
    element.roll();
    const label = async () => (
      await element.updateComplete,
      part(element, 'box-full').getAttribute('aria-label')
    );
    element.strings = { full: 'Pieno', servida: 'servita', servido: 'servito' };
    expect(await label()).to.equal('Write 35 in Pieno servito');
    element.strings = {
      boxMade: '{made} {box}',
      served: { full: 'served', other: 'dealt' },
      write: { full: 'Take a {box} for {points}', other: '{box}: {points}' },
    };
    expect(await label()).to.equal('Take a served Full for 35');
  });

  for (const [lang, expected] of Object.entries({ fr: '0 one', pt: '0 other', en: '0 other' })) {
    it(`counts zero as ${lang} does`, async () => {
      const element = await game(`lang="${lang}"`, '');
      element.strings = { points: { one: '{count} one', other: '{count} other' } };
      element.roll();
      await element.updateComplete;
      expect(part(element, 'box-full').getAttribute('aria-label')).to.contain(expected);
    });
  }
});
