import type { View } from '@beetle/client';
import { deadlineAt, playerOf, rulesOf, type SeatId, turnsOf } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { drawing } from '../../i18n/compiled/drawing.ts';
import { lobby } from '../../i18n/compiled/lobby.ts';
import { room as words } from '../../i18n/compiled/room.ts';
import { table } from '../../i18n/compiled/table.ts';
import type { Placed } from '../../platform/classes.ts';
import { classes } from '../../platform/classes.ts';
import { Name } from '../../room/Name.tsx';
import { isAway, rollsByHand } from '../../room/seats.ts';
import { useRoom } from '../../room/session.ts';
import { useSecondsUntil } from '../../room/ticking.ts';
import { artistsAt } from '../drawing/artists.ts';
import type { TableProps } from '../props.ts';
import { isOnlySeat, isRolledFor, isShared } from '../table.ts';
import * as css from './WhoseTurn.module.css';

const HURRY_SECONDS = 5;

/** A device that holds several seats is told the name, not "your". */
export function headline({ state, game }: TableProps, view: View, seat: SeatId) {
  const [{ you }, artists] = [view, artistsAt(view, state)];
  if (state.paused) return table.paused;
  const [last] = game.recent;
  const again = game.rollAgain && last?.seat === seat && last.part;
  if (isOnlySeat(you, seat)) return again ? table.again : lobby.yourTurn;
  if (again) return table.againFor({ name: <Name state={state} seat={seat} /> });
  const others = !you.seats.includes(seat) && (game.waiting?.length ?? 0);
  if (others && others > 1) return table.stillToRoll({ count: others });
  if (!you.seats.includes(seat) && artists.includes(seat))
    return drawing.busy({ name: <Name state={state} seat={seat} /> });
  const pass = rollsByHand(state, you, seat) && isShared(state, game, you);
  return (pass ? table.passTo : table.turnOf)({ name: <Name state={state} seat={seat} /> });
}

/** Whose turn it is, and how long they have. */
export function WhoseTurn({ state, game }: TableProps) {
  const { view } = useRoom();
  const player = game.turn !== null && playerOf(game, game.turn);
  if (!player) return null;
  const { seat } = player;
  const mood = state.paused ? css.paused : rollsByHand(state, view.you, seat) && css.own;
  return (
    <div class={classes(css.turn, lookClass(seat), mood)}>
      <WholeBeetle class={css.beetle} still rules={rulesOf(game)} seat={seat} />
      <h1 class="line">{headline({ state, game }, view, seat)}</h1>
      {!isRolledFor(state, seat) && <Countdown state={state} game={game} />}
      {!state.paused && isAway(view, state, seat) ? (
        <span class={css.turnRound}>{words.away}</span>
      ) : (
        <span class={classes(css.turnRound, css.round)}>
          {table.round({ round: turnsOf(player) + 1 })}
        </span>
      )}
    </div>
  );
}

/** The seconds until the server rolls for whoever has the turn, if it will. */
export function Countdown({ state, game, class: placed }: TableProps & Placed) {
  const { awakeSince, status } = useRoom().view;
  const seconds = useSecondsUntil(status === 'online' ? deadlineAt(state, game, awakeSince) : null);
  if (seconds === null) return null;
  return (
    <span
      class={classes(css.countdown, seconds <= HURRY_SECONDS && css.hurry, placed)}
      role="timer"
      aria-label={table.secondsLeft({ count: seconds })}
    >
      {seconds}
    </span>
  );
}
