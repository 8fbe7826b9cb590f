import { anySeatOf, type DiceState, type SeatId } from '@beetle/engine';
import { JoinForm } from '../../components/JoinForm.tsx';
import { nameOf } from '../../components/Name.tsx';
import { useRoom } from '../../state/room.ts';
import { dice as words } from '../../words/dice.ts';

interface SeatingProps {
  readonly state: DiceState;
}

/** For a device with no seat: the way back to one that it left, or else a new one. */
export function TakeSeat({ state }: SeatingProps) {
  const { left = [] } = useRoom().view.you;
  return left.length > 0 ? (
    <ComeBack state={state} />
  ) : (
    <JoinForm state={state} hint={words.joinHint} />
  );
}

function ComeBack({ state }: SeatingProps) {
  const room = useRoom();
  const buttons = room.view.you.left?.map((seat) => (
    <button
      key={seat}
      type="button"
      class="button primary come-back"
      disabled={!room.canSend('return')}
      onClick={() => room.act({ type: 'return', seat })}
    >
      <span>{words.comeBack(<bdi>{anySeatOf(state, seat)?.name}</bdi>)}</span>
    </button>
  ));
  return <>{buttons}</>;
}

/** For a device that is passed round: another seat, new or left earlier. */
export function AddSeat({ state }: SeatingProps) {
  const { seats, left = [] } = useRoom().view.you;
  if (seats.length + left.length === 0) return null;
  // A new key folds it away and empties the form once someone has sat down.
  return (
    <details key={seats.length} class="add-thrower">
      <summary>{words.addPlayer}</summary>
      <JoinForm state={state} />
      {seats.length > 0 && <ComeBack state={state} />}
    </details>
  );
}

interface WhoThrowsProps extends SeatingProps {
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
