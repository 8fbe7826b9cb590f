import { type Player, readyAt } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { table } from '../../i18n/compiled/table.ts';
import type { Placed } from '../../platform/classes.ts';
import { classes } from '../../platform/classes.ts';
import { useRoom } from '../../room/session.ts';
import { useSecondsUntil } from '../../room/ticking.ts';
import type { TableProps } from '../props.ts';
import { RollButton } from './RollButton.tsx';
import * as css from './SeatRollButton.module.css';

interface SeatRollButtonProps extends TableProps, Placed {
  readonly player: Player;
  /** For one of several buttons, which keeps its own seat's colour off turn. */
  readonly label?: string;
}

/** Roll for one seat: on its turn, once the pace has passed and its last roll is answered. */
export function SeatRollButton({ state, game, player, label, class: placed }: SeatRollButtonProps) {
  const room = useRoom();
  const { status, pending } = room.view;
  const { seat, rolls: n } = player;
  const { pace } = state.settings;
  const from = readyAt(player, pace);
  const due = game.turn === seat && !state.paused;
  const wait = useSecondsUntil(due ? from : null);
  const sent = pending.some((command) => command.type === 'roll' && command.seat === seat);
  return (
    <RollButton
      class={placed}
      seat={label ? seat : (game.turn ?? seat)}
      label={label}
      ready={wait === 0 && status === 'online' && !sent}
      onRoll={() => room.act({ type: 'roll', seat, game: game.number, n })}
    >
      {wait ? <Filling key={from} until={from} pace={pace} seconds={wait} small={!!label} /> : null}
    </RollButton>
  );
}

type FillingProps = Record<'until' | 'pace' | 'seconds', number> & { readonly small: boolean };

function Filling({ until, pace, seconds, small }: FillingProps) {
  const room = useRoom();
  // Fixed at first sight: changing it would make the running animation jump.
  const [gone] = useState(() => pace - (until - room.serverNow()));
  return (
    <span
      class={classes(css.pace, small && css.squeezed)}
      style={{ '--pace': `${pace}ms`, '--gone': `${-gone}ms` }}
    >
      <span>{table.readyIn({ count: seconds })}</span>
    </span>
  );
}
