import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  all,
  button,
  choose,
  game,
  listen,
  namesOf,
  pad,
  personsTurn,
  playTurns,
  press,
  reload,
  shown,
  textOf,
} from '../../support/browser/elements.js';
import { knownNamesIn, namesInFields, openPanel } from '../../support/browser/panels.js';
import { NUMBER_BOXES, sum } from '../../support/games.js';

const totalsByName = ({ state }) =>
  Object.fromEntries(state.seats.map(({ name }, seat) => [name, state.totals[seat]]));

describe('rename', () => {
  it('changes nothing else, and outlasts a reload and a new game', async () => {
    const element = await game('players="Ana, Beto"', '');
    await playTurns(element, 3);
    element.roll();
    const [before, heard] = [element.save(), listen(element)];
    expect(element.rename(1, ' <b>Ñato</b> ')).to.equal(true);
    expect(element.save()).to.eql({
      ...before,
      seats: before.seats.with(1, { name: '<b>Ñato</b>', level: null }),
    });
    expect(heard.map(([kind]) => kind)).to.eql(['change']);
    const reloaded = await reload(element);
    expect(reloaded.save()).to.eql(element.save());
    reloaded.load(reloaded.save());
    reloaded.newGame();
    expect(namesOf(await reload(reloaded))).to.eql(['Ana', '<b>Ñato</b>']);
  });

  it('leaves only the finished name among past players, though the computer moves between letters', async () => {
    const element = await game('players="Ana, :easy"', '');
    const letters = ['P', 'Pe', 'Pep', 'Pepe'];
    element.roll();
    element.score('ones');
    element.rename(0, letters.shift());
    element.addEventListener('generala-roll', () => element.rename(0, letters.shift() ?? 'Pepe'));
    await personsTurn(element);
    element.rename(0, 'Pepe');
    element.roll();
    expect(knownNamesIn(await pad('setup'))).to.eql(['Pepe', 'Ana']);
  });

  it('corrects the history of a finished game, which still counts once', async () => {
    const element = await game('players="Ana"', '44444');
    element.roll();
    element.rename(0, 'Anita');
    expect(await element.history()).to.eql([element.save()]);
  });
});

describe('setLevel', () => {
  it('hands a seat to a computer in mid-turn and back, and marks the game', async () => {
    const element = await game('players="Ana, Beto"', '');
    element.roll();
    await press(element, 'Players');
    choose(all(element, 'select')[0], 'classic');
    await personsTurn(element);
    expect(element.state).to.include({ seat: 1, assisted: true });
    expect([element.setLevel(0, null), Object.keys(element.state.cards[0]).length]).to.eql([true, 1]);
    expect((await reload(element)).state).to.eql(element.state);
  });

  it('marks no game that has not begun, and changes none that is over', async () => {
    const element = await game('', '44444');
    expect([element.setLevel(1, 'easy'), element.state.assisted]).to.eql([true, false]);
    element.roll();
    expect(element.setLevel(0, 'easy')).to.equal(false);
  });
});

describe('a change of seats that makes no sense', () => {
  it('returns false and changes nothing', async () => {
    const [played, full, lone] = [
      await game(),
      await pad('players="a,b,c,d,e,f,g,h,i,j,k,l"'),
      await pad('players="a"'),
    ];
    for (const [element, method, ...values] of [
      [played, 'rename', 2, 'Ana'],
      [played, 'rename', 0, 7],
      [played, 'rename', 0, 'W'.repeat(1001)],
      [played, 'setLevel', -1, 'easy'],
      [played, 'setLevel', 0, 'wizard'],
      [played, 'setLevel', 1],
      [full, 'addSeat', 'm'],
      [full, 'removeSeat', 12],
      [full, 'moveSeat', 0, 1.5],
      [full, 'rename', '0', 'Ana'],
      [lone, 'removeSeat', 0],
      [lone, 'addSeat', {}],
    ]) {
      const before = element.save();
      expect([element[method](...values), element.save()], `${method} ${values[0]}`).to.eql([false, before]);
    }
  });
});

describe('seats on the pad', () => {
  it('keep every total with its owner, under any changes, entries, undos, loads and reloads', async () => {
    const acts = [
      'write',
      'write',
      'write',
      'add',
      'remove',
      'remove',
      'return',
      'move',
      'rename',
      'undo',
      'undo',
      'load',
      'reload',
    ];
    const steps = fc.array(fc.tuple(fc.constantFrom(...acts), fc.nat(99), fc.nat(99)), {
      minLength: 40,
      maxLength: 60,
    });
    const property = fc.asyncProperty(steps, async (steps) => {
      localStorage.clear();
      let element = await pad('players="p0, p1, p2"');
      // The model knows people, and nothing of their places.
      let people = ['p0', 'p1', 'p2'].map((name) => ({ name, card: {} }));
      const undos = [];
      for (const [index, [act, one, other]] of steps.entries()) {
        const seat = one % people.length;
        const person = people.find(({ name }) => name === namesOf(element)[seat]);
        const [box, name] = [NUMBER_BOXES[other % 6], `n${index}`];
        const points = ((other % 6) + 1) * (1 + (index % 5));
        if (act === 'write' && element.write(seat, box, points) && person.card[box] !== points) {
          const before = person.card[box] ?? 0;
          undos.push({ person, undo: () => (person.card[box] = before) });
          person.card[box] = points;
        }
        if (act === 'add' && people.length + undos.filter((it) => !it.person).length < 12) {
          element.addSeat(name);
          people.push({ name, card: {} });
        }
        if (act === 'remove' && element.removeSeat(seat)) {
          people = people.filter((each) => each !== person);
          undos.push({ left: person, undo: () => people.push(person) });
        }
        const absent = undos.filter(({ left }) => left);
        if (act === 'return' && absent.length) {
          const [{ left, undo }] = undos.splice(undos.indexOf(absent[one % absent.length]), 1);
          element.showPanel('seats');
          await press(element, left.name);
          element.closePanel();
          undo();
        }
        if (act === 'move') element.moveSeat(seat, other % people.length);
        if (act === 'rename' && element.rename(seat, name)) person.name = name;
        if (act === 'undo') {
          expect(element.undo()).to.equal(undos.length > 0);
          undos.pop()?.undo();
        }
        if (act === 'load') element.load(JSON.stringify(element.save()));
        if (act === 'reload') element = await reload(element);
        expect(totalsByName(element)).to.eql(
          Object.fromEntries(people.map(({ name, card }) => [name, sum(Object.values(card))])),
        );
      }
      element.remove();
    });
    await fc.assert(property, { seed: 14, numRuns: 20 });
  });

  it('are added last and empty by a script, whoever has left, and undo seats nobody twice', async () => {
    const element = await pad('players="Beto, Ana"');
    element.write(0, 'sixes', 18);
    element.removeSeat(0);
    element.addSeat('Beto');
    expect([namesOf(element), element.state.totals]).to.eql([
      ['Ana', 'Beto'],
      [0, 0],
    ]);
    element.undo();
    expect([namesOf(element), element.state.totals]).to.eql([
      ['Beto', 'Ana'],
      [18, 0],
    ]);
  });

  it('let a late arrival catch up', async () => {
    const element = await pad('players="Ana, Beto"');
    for (const box of ['ones', 'twos']) for (const seat of [0, 1]) element.write(seat, box, 2);
    await press(element, 'Players');
    await press(element, 'Add a player');
    choose(all(element, 'input')[2], 'Caro');
    await press(element, 'Done');
    expect(await shown(element, 'status')).to.equal('Caro’s turn. Catching up: 2 turns behind.');
  });

  it('keep their default names when they change places on screen', async () => {
    const element = await pad('players=":, :, :"');
    element.write(1, 'full', 30);
    for (const name of ['Players', 'Move player 2 up', 'Remove player 3', 'Done']) await press(element, name);
    expect(Object.entries(totalsByName(element))).to.eql([
      ['Player 2', 30],
      ['Player 1', 0],
    ]);
    expect(button(element, 'Undo').title).to.equal('Brings Player 3 back.');
    await press(element, 'Undo');
    expect(textOf(all(element, '[part=status] span')[1])).to.equal('Player 3 is back.');
  });

  it('get a free default after a removal, which Undo does not double', async () => {
    const element = await pad('players=":, :, :"');
    await openPanel(element, 'seats');
    for (const name of ['Remove player 2', 'Add a player']) await press(element, name);
    expect(namesInFields(element)).to.eql(['Player 1', 'Player 3', 'Player 4']);
    element.undo();
    element.removeSeat(0);
    element.addSeat();
    expect(namesOf(element)).to.eql(['Player 2', 'Player 3', 'Player 4', 'Player 5']);
  });

  async function withoutBeto() {
    const element = await pad('players="Ana, Beto, Caro"');
    element.write(1, 'generala', 50);
    element.write(1, 'poker', 45);
    await openPanel(element, 'seats');
    await press(element, 'Remove player 2');
    element.write(1, 'ones', 3);
    return element;
  }

  for (const [how, comeBack] of Object.entries({
    'is pressed': (element) => press(element, 'Beto'),
    async 'is typed again'(element) {
      await press(element, 'Add a player');
      choose(all(element, 'input')[2], 'beto');
      await press(element, 'Give beto their points back');
    },
  })) {
    it(`give back the place and points of someone whose name ${how}, once`, async () => {
      const element = await withoutBeto();
      await comeBack(element);
      expect([namesOf(element), element.state.totals]).to.eql([
        ['Ana', 'Beto', 'Caro'],
        [0, 95, 3],
      ]);
      while (element.undo());
      expect(namesOf(element)).to.eql(['Ana', 'Beto', 'Caro']);
    });
  }

  it('are refused in a save whose undo would be illegal', async () => {
    const element = await pad('players="Ana, Beto"');
    element.write(1, 'full', 30);
    element.removeSeat(1);
    const damaged = JSON.stringify(element.save()).replace('"points":30', '"points":31');
    expect(() => element.load(damaged)).to.throw(/departures: entry 1: full must be one of/);
  });
});
