import type { DiceState, SeatId } from '@beetle/engine';
import { nameOf } from '../../components/Name.tsx';
import { useRoom } from '../../state/room.ts';
import { dice as words } from '../../words/dice.ts';

interface WhoThrowsProps {
  readonly state: DiceState;
  readonly seat: SeatId;
  readonly onChoose: (seat: SeatId) => void;
}

/** Chooses among this device's seats, if it has several. */
export function WhoThrows({ state, seat, onChoose }: WhoThrowsProps) {
  const { seats } = useRoom().view.you;
  if (seats.length < 2) return null;
  return (
    <label class="who-throws">
      {words.thrower}
      <select value={seat} onChange={(event) => onChoose(Number(event.currentTarget.value))}>
        {seats.map((id) => (
          <option key={id} value={id}>
            {nameOf(state, id)}
          </option>
        ))}
      </select>
    </label>
  );
}
