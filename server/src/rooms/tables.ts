/** Whose a seat is. A row whose member is no longer in the room means nothing, and goes with the room. */
export interface SeatRow {
  room_id: string;
  member: string;
  player_id: string;
  is_slow: 0 | 1;
  is_token_revoked: 0 | 1;
}

declare module '../store/database.js' {
  interface Schema {
    generala_seats: SeatRow;
  }
}
