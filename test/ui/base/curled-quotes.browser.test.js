import { expect, fixture } from '@open-wc/testing';
import '../../support/browser/elements.js';

const make = (attributes, tag = 'generala-game') => fixture(`<${tag} persist=”off” ${attributes}></${tag}>`);

const namesOf = ({ state }) => state.seats.map(({ name }) => name);

for (const tag of ['generala-game', 'generala-scorepad']) {
  describe(`curled quotes on a ${tag}`, () => {
    for (const [open, close] of ['”″', '“”', '””', '„“', '»″', '«»', '’′', '‘’']) {
      it(`are dropped from ${open}33${close}`, async () => {
        const quoted = (name, value) => `${name}=${open}${value}${close}`;
        const element = await make(
          `${quoted('full-points', 33)} ${quoted('chance', 1)} ${quoted('players', 'O’Hara,R2')}`,
          tag,
        );
        expect(element.state.rules).to.include({ fullPoints: 33, chance: true });
        expect(namesOf(element)).to.eql(['O’Hara', 'R2']);
      });
    }

    it('are dropped from values with spaces', async () => {
      const element = await make('rules=”high stakes” chance players=”Ana Paz, Ñato, Beto 2″ obligada', tag);
      expect(element.state.rules).to.include({ doblePoints: 120, chance: true, obligada: true });
      expect(namesOf(element)).to.eql(['Ana Paz', 'Ñato', 'Beto 2']);
    });

    for (const names of [
      ['“Tito”', '“Negra”'],
      ['«Tito»', 'Ana «la Negra»'],
      ['‘Tito’', 'D’'],
      ['’Nando', 'Ana'],
      ['Ana', 'Beto 6′2″'],
    ]) {
      it(`stay in the names ${names}`, async () => {
        for (const comma of [',', ', ']) {
          const element = await make(`players="${names.join(comma)}" rules=”wild ace”`, tag);
          expect(namesOf(element)).to.eql(names);
        }
      });
    }

    it('stay in storage-key, under which games are already saved', async () => {
      expect((await make('storage-key=”club”', tag)).storageKey).to.equal('”club”');
      expect((await make('storage-key=”my club”', tag)).storageKey).to.equal(undefined);
    });
  });
}

describe('curled quotes', () => {
  it('are dropped from the other attributes of a game', async () => {
    const element = await make(
      'time-zone=”Etc/GMT+3″ server=”/rooms2″ rooms=”0″ opponent=’expert’ lang=”es-419″',
    );
    expect(element).to.include({
      timeZone: 'Etc/GMT+3',
      server: `${location.origin}/rooms2`,
      rooms: false,
      opponent: 'expert',
    });
    expect(element.shadowRoot.querySelector('[lang]').lang).to.equal('es-419');
  });

  it('stay in a seed, whose dice and daily streak would be others without them', async () => {
    expect((await make('seed=”club”')).state.seed).to.equal('”club”');
  });

  it('stay in for, which matches an id that has them too', async () => {
    const holder = await fixture(
      '<div><generala-game id=”g” persist="off"></generala-game><generala-die for=”g”></generala-die></div>',
    );
    expect(holder.lastChild.for).to.equal(holder.firstChild.id);
  });
});
