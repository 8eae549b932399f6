import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { handsOf } from '../../dist/core/rules/dice.js';
import { createStrategy, resolveRules, scoreBox } from '../../dist/engine.js';
import { inProject } from '../../scripts/lib/project.mjs';

const FACES = [1, 2, 3, 4, 5, 6];
const opening = (dice) => ({ cards: [{}], seat: 0, dice, roll: 1 });
const countOf = (dice, face) => dice.filter((die) => die === face).length;

/** The holds that the rules page says the café makes, its first choice first. */
function holdsOnThePage(dice, rules) {
  const fours = dice.map((_, die) => dice.toSpliced(die, 1));
  const completions = (four) =>
    FACES.filter((face) => scoreBox('escalera', opening([...four, face]), rules)).length;
  const groups = FACES.map((face) => dice.filter((die) => die === face));
  const most = Math.max(...groups.map(({ length }) => length));
  const paired = dice.filter((die) => countOf(dice, die) > 1);
  return [
    [
      'two 1s and any two of 3, 4 and 5',
      fours.filter((four) => rules.wildAce && /^11(34|35|45)$/.test(four.join(''))),
    ],
    [
      'four dice of a run that either of two faces would complete',
      fours.filter((four) => completions(four) > 1),
    ],
    ['two pairs', paired.length === 4 ? [paired] : []],
    ['its biggest group', most > 1 ? groups.filter(({ length }) => length === most) : []],
    ['With no two dice alike, it keeps four of a run', fours.filter(completions)],
  ];
}

for (const preset of ['argentine', 'wild-ace', 'puerto-rican']) {
  test(`the café holds what the rules page says on every first roll, under ${preset}`, async () => {
    const page = readFileSync(inProject('demo/rules/index.html'), 'utf8').replace(/\s+/g, ' ');
    const rules = resolveRules({ preset });
    const cafe = createStrategy('classic', rules);
    for (const dice of handsOf(5).filter((hand) => new Set(hand).size > 1)) {
      const { keep } = await cafe.choose(opening(dice));
      const isServed = ['escalera', 'full', 'poker'].some((box) => scoreBox(box, opening(dice), rules));
      assert.equal(keep === undefined, isServed, String(dice));
      if (isServed) continue;
      const [phrase, holds] = holdsOnThePage(dice, rules).find(([, found]) => found.length);
      assert.ok(page.includes(phrase), phrase);
      assert.ok(holds.map(String).includes(String(keep.toSorted())), `${dice} keeps ${keep}, not ${phrase}`);
    }
  });
}
