import { playerOf, type Table, turnsAt } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { room as words } from '../../i18n/compiled/room.ts';
import { table } from '../../i18n/compiled/table.ts';
import { classes } from '../../platform/classes.ts';
import { ComeBack } from '../../room/joining/ComeBack.tsx';
import { Name, nameOf } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { useSecondsUntil } from '../../room/ticking.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { useHoldOff } from '../../ui/hold-off.ts';
import type { TableProps } from '../props.ts';
import { isRolledFor, overdueAt, stalledAt } from '../table.ts';
import * as css from './Prompts.module.css';

/** Whatever is out of the ordinary in a game under way, each with the one tap that deals with it. */
export const Prompts = (props: TableProps) => (
  <>
    <EarlyWinner {...props} />
    {props.state.paused ? <Paused /> : <TakeTurn {...props} />}
    <CarryOn {...props} />
    <TakeDieBack {...props} />
    <ComeBack state={props.state} />
  </>
);

function EarlyWinner({ state, game: { winner } }: TableProps) {
  if (!winner) return null;
  return (
    <div class={classes('prompt', css.cheer, lookClass(winner.seat))}>
      <p class="line">{table.finishedFirst({ name: <Name state={state} seat={winner.seat} /> })}</p>
      <Confetti />
    </div>
  );
}

function Paused() {
  const room = useRoom();
  if (!room.view.you.host) return <p class="prompt">{table.hostPaused}</p>;
  const resume = () => room.act({ type: 'pause', paused: false });
  return (
    <button type="button" class="button primary" onClick={resume}>
      {table.resume}
    </button>
  );
}

function TakeTurn({ state, game: whole }: TableProps) {
  const room = useRoom();
  const stalls = (each: Table) => stalledAt(room.view, state, each);
  const [game = whole] = turnsAt(whole)
    .filter(({ turn }) => !room.view.you.seats.includes(turn ?? 0))
    .sort((a, b) => Number(stalls(a) > stalls(b)) - Number(stalls(a) < stalls(b)));
  // Otherwise a double tap would also spend the turn of the next player who is away.
  const { once } = useHoldOff();
  const from = stalls(game);
  const stalled = useSecondsUntil(from < Infinity ? from : null) === 0;
  const player = game.turn !== null && playerOf(game, game.turn);
  if (!stalled || !player || room.view.you.seats.includes(player.seat)) return null;
  const { seat, rolls: n } = player;
  const roll = () => room.act({ type: 'roll-for', seat, game: game.number, n });
  return (
    <button
      type="button"
      class={classes('button', css.takeTurn)}
      // The name is a box of its own, which would be read apart from its "’s".
      aria-label={table.takeTurn({ name: nameOf(state, seat) })}
      onClick={() => once(roll)}
    >
      <span class="line">{table.takeTurn({ name: <Name state={state} seat={seat} /> })}</span>
    </button>
  );
}

/** For any player, since the one who holds things up may be the host. */
export function CarryOn({ state, game }: TableProps) {
  const room = useRoom();
  const seat = game.turn;
  if (useSecondsUntil(overdueAt(room.view, state, game)) !== 0 || seat === null) return null;
  const carryOn = () =>
    room.canSend('auto-roll') && room.act({ type: 'auto-roll', seat, on: true });
  return (
    <button type="button" class={classes('button', css.takeTurn)} onClick={carryOn}>
      <span class="line">{words.carryOn({ name: <Name state={state} seat={seat} /> })}</span>
    </button>
  );
}

function TakeDieBack({ state }: TableProps) {
  const room = useRoom();
  const seats = room.view.you.seats.filter((seat) => isRolledFor(state, seat));
  if (seats.length === 0) return null;
  function takeBack() {
    for (const seat of seats) room.act({ type: 'auto-roll', seat, on: false });
  }
  return (
    <div class="prompt">
      <p>{seats.some((seat) => state.dozing.includes(seat)) ? words.dozing : table.autoIsOn}</p>
      <button type="button" class="button primary" onClick={takeBack}>
        {table.takeDieBack}
      </button>
    </div>
  );
}
