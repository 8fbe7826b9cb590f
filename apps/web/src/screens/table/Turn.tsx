import { playerOf } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { classes } from '../../components/classes.ts';
import { Name } from '../../components/Name.tsx';
import { useRoom } from '../../state/room.ts';
import { table } from '../../words/table.ts';
import type { GameProps } from './props.ts';

/** Whose turn it is. A device that holds several seats is told the name, not "your". */
export function Turn({ state, game }: GameProps) {
  const { seats } = useRoom().view.you;
  const player = game.turn !== null && playerOf(game, game.turn);
  if (!player) return null;
  const own = seats.includes(player.seat);
  const name = <Name lobby={state} seat={player.seat} />;
  return (
    <div class={classes('turn', lookClass(player.seat), own && 'own')}>
      <h1 class="line">{own && seats.length === 1 ? table.yourTurn : table.turnOf(name)}</h1>
      <span class="turn-round">{table.round(player.rolls + 1)}</span>
    </div>
  );
}
