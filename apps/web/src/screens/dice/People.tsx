import type { DiceState, SeatId } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { classes } from '../../components/classes.ts';
import { Name } from '../../components/Name.tsx';
import { useRoom } from '../../state/room.ts';
import { room as words } from '../../words/room.ts';
import { Mascot } from './Tray.tsx';

/** Who is seated, and which of them are away. */
export function People({ state }: { readonly state: DiceState }) {
  const { you, presence } = useRoom().view;
  const isOwn = (seat: SeatId) => you.seats.includes(seat);
  const isAway = (seat: SeatId) => !isOwn(seat) && presence?.online.includes(seat) === false;
  return (
    <>
      <h2 aria-live="polite">{words.here(state.seats.length)}</h2>
      <ul class="throwers">
        {state.seats.map(({ id }) => (
          <li key={id} class={classes(lookClass(id), isAway(id) && 'away')}>
            <Mascot seat={id} />
            <Name lobby={state} seat={id} />
            {isOwn(id) && <small>{words.you}</small>}
            {isAway(id) && <small>{words.away}</small>}
          </li>
        ))}
      </ul>
    </>
  );
}
