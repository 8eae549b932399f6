import { ALL_BOXES, type Box } from '../../core/rules/card.js';

const LETTERS = 'ABCDEFGHIJKL';

/** In the history a box is a capital letter, from A for `ones`. */
export const letterOfBox = (box: Box): string => LETTERS[ALL_BOXES.indexOf(box)];

export const boxOfLetter = (letter: string): Box => ALL_BOXES[LETTERS.indexOf(letter)];
