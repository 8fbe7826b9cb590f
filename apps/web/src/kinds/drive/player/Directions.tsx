import {
  groupsOf,
  movesByLot,
  nextSeating,
  type RollOff,
  type SeatId,
  type Seating,
  withCompanions,
} from '@beetle/engine';
import { useContext } from 'preact/hooks';
import { Die } from '../../../art/Die.tsx';
import { lookClass } from '../../../art/look.ts';
import { beetle } from '../../../i18n/compiled/beetle.ts';
import { drive as words } from '../../../i18n/compiled/drive.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { listed } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import { Name } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { moveOf } from '../hall.ts';
import type { DriveGameProps, DriveProps } from '../props.ts';
import { RollOffs } from '../roll-offs.ts';
import * as css from './Directions.module.css';

/** Where each of this device's seats sits for the next game. */
export function Directions({ state, game }: DriveGameProps) {
  const { seats } = useRoom().view.you;
  const seating = nextSeating(state);
  return (
    <div class={classes(css.directions, seats.length > 1 && css.several)} aria-live="polite">
      {seats.map((seat) => (
        <Direction key={seat} state={state} game={game} seating={seating} seat={seat} />
      ))}
    </div>
  );
}

interface DirectionProps extends DriveGameProps {
  readonly seating: Seating;
  readonly seat: SeatId;
}

function Direction({ state, game, seating, seat }: DirectionProps) {
  const alone = useRoom().view.you.seats.length === 1;
  // A lot is drawn by roll-offs too, but they make nobody best or last.
  const byLot = movesByLot(state, seat);
  const rollOffs = useContext(RollOffs).filter(({ seats }) => !byLot && seats.includes(seat));
  const { to, stays, why } = moveOf(state, game, seating, seat);
  const led = withCompanions(groupsOf(state), [seat]).some((mate) =>
    ['best', 'worst', 'lot'].includes(moveOf(state, game, seating, mate).why),
  );
  const mates = seating[to - 1]?.filter((other) => other !== seat) ?? [];
  return (
    <section class={classes('card', css.direction, lookClass(seat), !stays && css.moves)}>
      {!alone && <Name state={state} seat={seat} />}
      <h2>{stays ? words.stayAt({ number: to }) : terms.goToTable({ number: to })}</h2>
      <p>{words.why[why === 'rearranged' && led ? 'together' : why]}</p>
      {alone && mates.length > 0 && (
        <p class={css.mates}>
          {words.playingWith({
            names: listed(mates.map((mate) => <Name key={mate} state={state} seat={mate} />)),
          })}
        </p>
      )}
      {rollOffs.map((rollOff, round) => (
        <RollOffRound key={round} state={state} rollOff={rollOff} />
      ))}
    </section>
  );
}

const RollOffRound = ({ state, rollOff }: DriveProps & { readonly rollOff: RollOff }) => (
  <p class={css.rollOff}>
    {words.rollOff[rollOff.for]}
    {rollOff.seats.map((seat, index) => {
      const face = rollOff.faces[index];
      return (
        <span key={seat} class="line">
          <Name state={state} seat={seat} />
          {face && <Die class={css.die} face={face} label={beetle.die({ face })} />}
        </span>
      );
    })}
  </p>
);
