// Reads an English hint as a player would, and checks each claim without the code that made it.
import { expect } from 'chai';
import { hintAt } from '../../dist/core/strategy/hint.js';
import { scoreBox } from '../../dist/engine.js';
import { hintSentences } from '../../dist/features/coach/hint-wording.js';
import * as en from '../../dist/locales/en.js';
import * as es from '../../dist/locales/es.js';
import * as pt from '../../dist/locales/pt.js';
import { Words } from '../../dist/ui/texts/words.js';
import { BOXES, boxesUnder, faces, NUMBER_BOXES, sum } from './games.js';

const FACES = [1, 2, 3, 4, 5, 6];
const MOVE = String.raw`(Keep [\d-]+|Roll all five|Write \d+ in [A-Z][\w ]+?|Scratch [A-Z][\w ]+?)`;
const BOX = String.raw`([A-Z][\w ]+?)`;
const CHANCE = String.raw`\(([\d.]+)% chance\)`;

const boxNamed = (name) => name.split(' ')[0].toLowerCase();
const totalOf = (card) => sum(Object.values(card));
const countOf = (dice, face) => dice.filter((die) => die === face).length;
const keyOf = (move) => move.box ?? [...move.keep].sort().join('');

export function playable(card, rules) {
  const open = boxesUnder(rules).filter((box) => card[box] === undefined);
  return rules.obligada ? open.slice(0, 1) : open;
}

/** The best chance of dice that `fit` from `keep`, by trying every throw and every hold. */
function chaser(fit) {
  const known = new Map();
  const holdsOf = (dice) =>
    dice.reduce((holds, die) => holds.flatMap((hold) => [hold, [...hold, die]]), [[]]);
  function work(keep, rolls) {
    if (keep.length < 5) return sum(FACES.map((face) => chance([...keep, face].sort(), rolls))) / 6;
    if (fit(keep)) return 1;
    return rolls === 1 ? 0 : Math.max(...holdsOf(keep).map((hold) => chance(hold, rolls - 1)));
  }
  function chance(keep, rolls) {
    const key = `${keep.join('')}/${rolls}`;
    if (!known.has(key)) known.set(key, work(keep, rolls));
    return known.get(key);
  }
  return chance;
}

const chasers = new Map();

/** The chance to end the turn with more than `floor` points in a box. */
function chanceToPass(floor, box, keep, { position, rules, card }) {
  const own = card.generala ? { generala: 1 } : {};
  const key = JSON.stringify([floor, box, own, rules]);
  const fit = (dice) => scoreBox(box, { cards: [own], seat: 0, dice, roll: 3 }, rules) > floor;
  if (!chasers.has(key)) chasers.set(key, chaser(fit));
  return chasers.get(key)(keep, 3 - position.roll);
}

function expectPercent(shown, chance) {
  expect(chance).to.be.above(0).and.below(0.995);
  expect(Number(shown)).to.be.closeTo(chance * 100, chance < 0.095 ? 0.0501 : 0.501);
}

/** The legal move that these words name, with its values. */
function moveNamed(text, { moves, offer, position }) {
  const [, points = 0, name] = text.match(/^(?:Write (\d+) in|Scratch) (.+)/) ?? [];
  const key = name ? boxNamed(name) : faces(text).join('');
  const move = moves.find((each) => keyOf(each) === key);
  expect(move, `${text} is legal`).to.exist;
  if (name) expect(Number(points)).to.equal(offer(key));
  if (name?.endsWith('servida')) expect(position.roll).to.equal(1);
  return move;
}

const otherOffers = ({ open, offer, best }) => open.filter((box) => box !== best.box).map(offer);
const pointsGivenUp = ({ moves, best }) => Math.max(...moves.map(({ points }) => points)) - best.points;

/** What the sentence after the move says, and what must then hold. */
const REASONS = {
  aim: [
    ` and go for ${BOX} ${CHANCE}`,
    (facts, name, shown) => {
      const box = boxNamed(name);
      expect(facts.open).to.include(box);
      if (!NUMBER_BOXES.includes(box)) expect(facts.offer(box), 'an aim is not made yet').to.equal(0);
      expectPercent(shown, chanceToPass(0, box, facts.best.keep, facts));
    },
  ],
  more: [
    ` and go for more ${BOX} ${CHANCE}`,
    (facts, name, shown) => {
      const box = boxNamed(name);
      const face = BOXES.indexOf(box) + 1;
      const kept = face * countOf(facts.best.keep, face);
      expect(facts.open).to.include(box);
      expect(kept).to.be.above(0);
      expectPercent(shown, chanceToPass(kept, box, facts.best.keep, facts));
    },
  ],
  sum: [' and go for a high sum in Chance', ({ open }) => expect(open).to.include('chance')],
  write: [
    ': nothing else pays as well',
    (facts) => {
      expect(facts.offer(facts.best.box)).to.be.above(Math.max(0, ...otherOffers(facts)));
      expect(pointsGivenUp(facts)).to.be.below(0.05);
    },
  ],
  scratch: [
    ': it is the cheapest loss',
    (facts) => {
      expect(sum([facts.offer(facts.best.box), ...otherOffers(facts)])).to.equal(0);
      expect(pointsGivenUp(facts)).to.be.below(0.05);
    },
  ],
  save: [
    `: it keeps ${BOX} for later`,
    (facts, name) => {
      const { open, offer, best } = facts;
      const box = boxNamed(name);
      expect(open).to.include(box);
      expect(box).not.to.equal(best.box);
      expect(offer(box)).to.be.above(0);
      expect(offer(box)).to.equal(Math.max(...open.map(offer)));
    },
  ],
  gamble: [
    ': you are behind, so gamble',
    (facts) => {
      expect(facts.lead).to.be.below(0);
      expect(facts.best.win).to.be.below(1 / facts.position.cards.length);
      expect(pointsGivenUp(facts)).to.be.above(0);
    },
  ],
  bank: [
    ': it best guards your lead',
    ({ lead, best, position }) => {
      expect(lead).to.be.above(0);
      expect(best.win).to.be.above(1 / position.cards.length);
    },
  ],
  win: [': it is your best chance to win', ({ best }) => expect(best.win).to.be.above(0)],
};

/** Each is given what the next best move loses. */
const RUNNERS_UP = {
  next: [
    String.raw`Next best: ${MOVE}, ([\d.]+) points? less`,
    (loss, shown) => {
      expect(Number(shown)).to.be.above(0);
      expect(Number(shown)).to.be.closeTo(loss.points, 0.0501);
    },
  ],
  nextWin: [
    String.raw`Next best: ${MOVE}, about (\d*[05])% less likely to win`,
    (loss, shown) => {
      expect(loss.win).to.be.at.least(0.0399);
      expect(Number(shown)).to.be.closeTo(loss.win * 100, 2.501);
    },
  ],
  nextClose: [
    `Next best: ${MOVE}, a little less likely to win`,
    (loss) => expect(loss.win).to.be.above(0).and.below(0.0401),
  ],
  tie: [
    `About as good: ${MOVE}`,
    (loss) => {
      expect(loss.win).to.be.below(0.0051);
      expect(loss.points).to.be.closeTo(0, 0.05);
    },
  ],
};

export const CLAIMS = [...Object.keys({ ...REASONS, ...RUNNERS_UP }), 'safe'];

function recognise(sentence, table, opening = '') {
  for (const [claim, [pattern, check]] of Object.entries(table)) {
    const match = sentence.match(`^${opening}${pattern}\\.$`);
    if (match) return { claim, check, move: match[1], values: match.slice(2) };
  }
  throw new Error(`nothing checks "${sentence}"`);
}

function expectBestOf(moves, move) {
  expect(move.win).to.be.closeTo(Math.max(...moves.map(({ win }) => win)), 1e-9);
  const equals = moves.filter(({ win }) => win === move.win);
  expect(move.points).to.be.closeTo(Math.max(...equals.map(({ points }) => points)), 1e-6);
}

/** Every legal move with its points, and with its chance to win or else 0. */
async function valuedMoves(position, solvers, playsToWin) {
  const wins = playsToWin ? await solvers.win.rankMoves(position) : [];
  const winOf = new Map(wins.map(({ move, value }) => [keyOf(move), value]));
  const ranked = await solvers.points.rankMoves(position);
  return ranked.map(({ move, value }) => ({ ...move, points: value, win: winOf.get(keyOf(move)) ?? 0 }));
}

/** Throws at a false or unknown sentence. Returns the names of the claims that it checked. */
export async function checkClaims([advice, ...rest], position, rules, solvers, playsToWin) {
  const { cards, seat } = position;
  const card = cards[seat];
  const moves = await valuedMoves(position, solvers, playsToWin);
  const offer = (box) => scoreBox(box, position, rules);
  const lead = totalOf(card) - Math.max(...cards.toSpliced(seat, 1).map(totalOf));
  const reason = recognise(advice, REASONS, MOVE);
  const best = moveNamed(reason.move, { moves, offer, position });
  const facts = { position, rules, card, open: playable(card, rules), offer, lead, moves, best };
  expectBestOf(moves, best);
  reason.check(facts, ...reason.values);

  const checkRemark = (sentence) => {
    if (sentence === 'The Poker is safe.') {
      expect(facts.open).to.include('poker');
      expect(countOf(best.keep, best.keep[0])).to.equal(4);
      expect(offer('poker')).to.equal(rules.pokerPoints);
      return 'safe';
    }
    const { claim, check, move, values } = recognise(sentence, RUNNERS_UP);
    const next = moveNamed(move, facts);
    expect(next).not.to.equal(best);
    expectBestOf(moves.toSpliced(moves.indexOf(best), 1), next);
    check({ points: best.points - next.points, win: best.win - next.win }, ...values);
    return claim;
  };
  return [reason.claim, ...rest.map(checkRemark)];
}

const LANGUAGES = Object.entries({ en, es, pt }).map(([tag, groups]) => new Words(tag, groups));

/** The sentences of a hint in each language, English first. */
export const sentencesOf = (hint, position, rules) =>
  LANGUAGES.map((words) => hintSentences(words, { ...position, rules }, hint));

export const hintsAt = async (tables, position) =>
  sentencesOf(await hintAt(tables, position), position, tables.model.rules);
