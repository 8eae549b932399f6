import type { Time } from '../store/database.js';

/** A code that is used or expired stays until newer ones push it out, so that its refusal can say so. */
export interface CodesTable {
  code_hash: string;
  player_id: string;
  expires_at: Time;
  is_used: 0 | 1;
}

declare module '../store/database.js' {
  interface Schema {
    generala_device_codes: CodesTable;
  }
}
