import type { BaseState, SeatId } from '@beetle/engine';
import type { Placed } from '../platform/classes.ts';
import { directionOf, nameOf } from './Name.tsx';

interface SeatPickerProps extends Placed {
  readonly state: BaseState;
  readonly label: string;
  readonly seats: readonly SeatId[];
  readonly chosen: SeatId | undefined;
  readonly onChoose: (seat: SeatId) => void;
}

/** Which of a device's seats acts. Nothing unless there are several. */
export function SeatPicker({
  state,
  label,
  seats,
  chosen,
  onChoose,
  class: placed,
}: SeatPickerProps) {
  if (seats.length < 2) return null;
  return (
    <label class={placed}>
      {label}
      <select
        dir={chosen === undefined ? undefined : directionOf(nameOf(state, chosen))}
        value={chosen}
        onChange={(event) => onChoose(Number(event.currentTarget.value))}
      >
        {seats.map((seat) => (
          <option key={seat} value={seat} dir="auto">
            {nameOf(state, seat)}
          </option>
        ))}
      </select>
    </label>
  );
}
