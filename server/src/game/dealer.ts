import { createHmac } from 'node:crypto';
import type { GameRecord } from '../../../src/core/game/record.js';
import { dealDice } from '../../../src/core/game/throw-dice.js';
import { dealText, faceOfDigest } from '../../../src/core/protocol/deal.js';
import type { Face } from '../../../src/core/rules/dice.js';

/** Gives the five dice after a game's next roll. */
export type Dealer = (record: GameRecord) => Face[];

export const dealerOf =
  (secret: string, salts: readonly string[] = []): Dealer =>
  (record) =>
    dealDice(record, (place) =>
      faceOfDigest(createHmac('sha256', secret).update(dealText(salts, place)).digest()),
    );
