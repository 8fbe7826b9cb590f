import {
  areCupsDown,
  countFaces,
  cupsThatCount,
  type DiceState,
  FACES,
  type Face,
  type SeatId,
  seatsIn,
} from '@beetle/engine';
import { Die } from '../../../art/Die.tsx';
import { lookClass } from '../../../art/look.ts';
import { common } from '../../../i18n/compiled/common.ts';
import { cups as words } from '../../../i18n/compiled/cups.ts';
import { dice } from '../../../i18n/compiled/dice.ts';
import { classes, type Placed } from '../../../platform/classes.ts';
import { Name } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { useCueOnChange } from '../Announcer.tsx';
import { Baize, Felt, useFit } from '../Felt.tsx';
import { type Heading, TrayCard } from '../Tray.tsx';
import { SOLO_SEAT } from '../throws.ts';
import { Cup } from './Cup.tsx';
import * as css from './CupsTray.module.css';

type Lift = NonNullable<DiceState['lastLift']>;

/** A lifted cup is a name over a row of dice, so its place is this many times as wide as it is high. */
const LIFTED_SHAPE = 3;

interface CupsTrayProps {
  readonly state: DiceState;
  readonly looker: SeatId | undefined;
}

/** Your own dice if you have some hidden, or else everyone's cups, or what was under them. */
export function CupsTray({ state, looker }: CupsTrayProps) {
  const own = useRoom().view.you.cups?.[looker ?? 0];
  const lift = state.liftOnShow && !areCupsDown(state) ? state.lastLift : null;
  const heading = headingOf(state, looker, !!own, lift);
  useCueOnChange(state.shakes, 'throw');
  useCueOnChange(state.lifts, 'turn');
  return (
    <TrayCard heading={heading}>
      {own && <OwnDice faces={own} seat={heading.seat} />}
      {own && <Cups state={state} small />}
      {!own && (lift ? <Lifted state={state} lift={lift} /> : <AllCups state={state} />)}
      {lift && <FaceCounts lift={lift} />}
      <p class="unseen" aria-live="polite">
        {lift ? [words.lifted, ': ', wordCounts(lift)] : heading.tally}
      </p>
    </TrayCard>
  );
}

function headingOf(
  state: DiceState,
  looker: SeatId | undefined,
  isLooking: boolean,
  lift: Lift | null,
): Heading {
  const seat = looker ?? SOLO_SEAT;
  if (lift) {
    const count = Object.values(lift.cups).flat().length;
    return { seat, deed: words.lifted, tally: dice.count({ count }) };
  }
  const count = cupsThatCount(state).reduce((sum, cup) => sum + (state.cups[cup]?.at(-1) ?? 0), 0);
  const name = <Name state={state} seat={seat} />;
  const deed = isLooking ? words.onlyFor({ name }) : words.title;
  if (count === 0) return { seat, deed, tally: words.noneShaken };
  const isLost = !isLooking && looker !== undefined && looker in state.cups;
  return { seat, deed, tally: isLost ? words.shakenElsewhere : words.hidden({ count }) };
}

/** `n` only tilts the dice, so it must not change as others shake. */
const OwnDice = ({ faces, seat }: { readonly faces: readonly Face[]; readonly seat: SeatId }) => (
  <Felt count={faces.length} last={{ seat, faces, held: [], n: 0 }} held={[]} holds={undefined} />
);

/** Everyone seated, and anyone who has gone and left a cup down. */
const cupSeats = (state: DiceState): SeatId[] => [
  ...new Set([...state.seats.map(({ id }) => id), ...cupsThatCount(state)]),
];

function AllCups({ state }: { readonly state: DiceState }) {
  const { area, style } = useFit(cupSeats(state).length);
  return (
    <Baize area={area} style={style}>
      <Cups state={state} />
    </Baize>
  );
}

const Cups = ({ state, small }: { readonly state: DiceState; readonly small?: boolean }) => (
  <ul class={small ? css.strip : css.cups} aria-label={words.cups}>
    {cupSeats(state).map((seat) => (
      <CupPlace key={seat} state={state} seat={seat} />
    ))}
  </ul>
);

function CupPlace({ state, seat }: { readonly state: DiceState; readonly seat: SeatId }) {
  const shakes = state.cups[seat] ?? [];
  const count = shakes.at(-1);
  return (
    <li class={classes(lookClass(seat), !count && css.unshaken)}>
      <span class={css.cup} key={shakes.length}>
        <Cup />
        <b aria-hidden="true">{count}</b>
      </span>
      <span class={css.owner}>
        <Name state={state} seat={seat} />
      </span>
      <span class="unseen">{count ? dice.count({ count }) : words.notShaken}</span>
      {shakes.length > 1 && <small>{words.shakes({ count: shakes.length })}</small>}
    </li>
  );
}

interface LiftProps {
  readonly state: DiceState;
  readonly lift: Lift;
}

function Lifted({ state, lift }: LiftProps) {
  const { area, style } = useFit(seatsIn(lift.cups).length, LIFTED_SHAPE);
  const most = Math.max(...Object.values(lift.cups).map(({ length }) => length));
  return (
    <Baize area={area} style={{ ...style, '--most': most }}>
      <Hands state={state} lift={lift} class={css.lifted} />
    </Baize>
  );
}

const Hands = ({ state, lift, class: placed }: LiftProps & Placed) => (
  <ul class={placed} aria-label={words.lifted}>
    {seatsIn(lift.cups).map((seat) => (
      <li key={seat} class={lookClass(seat)}>
        <Name state={state} seat={seat} />
        <span class={css.hand} role="img" aria-label={lift.cups[seat]?.join(common.comma)}>
          {lift.cups[seat]?.map((face, index) => (
            <Die key={index} face={face} />
          ))}
        </span>
      </li>
    ))}
  </ul>
);

const wordCounts = (lift: Lift): string =>
  countFaces(lift)
    .map((count, index) => words.showing({ count, face: index + 1 }))
    .join(common.comma);

/** How many of all the lifted dice show each face. */
function FaceCounts({ lift }: { readonly lift: Lift }) {
  const counts = countFaces(lift);
  return (
    <p class={css.faceCounts} role="img" aria-label={wordCounts(lift)}>
      {FACES.map((face) => (
        <span key={face}>
          <b>{counts[face - 1]}</b>
          <Die face={face} />
        </span>
      ))}
    </p>
  );
}

/** For the history, since the first shake of the next round takes a lift off the tray. */
export const LastLift = ({ state }: { readonly state: DiceState }) =>
  state.lastLift && (
    <div class={css.lastLift}>
      <h2>{words.lastLift}</h2>
      <Hands state={state} lift={state.lastLift} class={css.listed} />
      <FaceCounts lift={state.lastLift} />
    </div>
  );
