import type { Face } from '../../dice/face.ts';
import type { Of, SomeSettings } from '../../room/kind-types.ts';
import type { InGame, SeatId } from '../../room/messages.ts';

/** In `throw`, `hold` and `pass`, `n` is how many throws the table has seen. */
export type DiceCommand =
  | Of<
      'throw',
      { seat: SeatId; n: number; count?: number | undefined; hold?: readonly number[] | undefined }
    >
  | Of<'hold', { seat: SeatId; n: number; dice: readonly number[]; on: boolean }>
  | Of<'pass', { seat: SeatId; n: number }>
  | Of<'reveal', InGame>
  | Of<'configure', SomeSettings & { once?: boolean | undefined }>
  | Of<'write', { seat: SeatId; row: number; points: number | null }>
  | Of<'undo-write', { entry: number }>
  | Of<'name-row', { row?: number | undefined; label: string }>
  | Of<'clear-pad', PadMeant>
  | Of<'swap-pad', PadMeant>
  | Of<'shake', { seat: SeatId; count: number }>
  | Of<'lift', { lifts?: number | undefined }>;

/** `sheet` names the sheet meant, so that two people who press at once act once. */
type PadMeant = { sheet?: number | undefined };

/** `faces` shows all the dice, and `held` gives the indexes of those that were not thrown. */
export type Thrown = Of<
  'thrown',
  { seat: SeatId; faces: readonly Face[]; held: readonly number[] }
>;

/** `by` is the writer's seat, or 0 for a host who has none. */
export type Wrote = Of<'wrote', { seat: SeatId; row: number; points: number | null; by: SeatId }>;

/** `replaced` has the earlier shakes, oldest first, of any cup that was shaken again. */
export type Lifted = Of<
  'lifted',
  {
    cups: Readonly<Record<SeatId, readonly Face[]>>;
    replaced?: Readonly<Record<SeatId, readonly (readonly Face[])[]>> | undefined;
  }
>;

export type DiceEvent =
  | Thrown
  | Of<'held', { seat: SeatId; held: readonly number[] }>
  | Of<'passed', { seat: SeatId }>
  | Of<'revealed', { game: number; secret: string }>
  | Of<'configured', { settings: SomeSettings; once?: true }>
  | Wrote
  | Of<'write-undone', { entry: number }>
  | Of<'row-named', { row: number; label: string }>
  | Of<'pad-cleared'>
  | Of<'pad-swapped'>
  | Of<'shaken', { seat: SeatId; count: number }>
  | Lifted;
