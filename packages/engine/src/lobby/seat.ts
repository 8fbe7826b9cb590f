/** Counted from 1 in joining order, and never used again in the same room. */
export type SeatId = number;

export interface Seat {
  readonly id: SeatId;
  readonly name: string;
  /** Nobody holds it. */
  readonly computer: boolean;
  /** The server rolls for it. Always so for a computer player. */
  readonly auto: boolean;
}
