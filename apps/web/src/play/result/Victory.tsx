import { playerOf, rulesOf, type Winner } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { table } from '../../i18n/compiled/table.ts';
import { creatureWords } from '../../i18n/creature.ts';
import { classes } from '../../platform/classes.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { ShoutButton } from '../cheering/Reactions.tsx';
import { Shout } from '../cheering/Shout.tsx';
import { hidersAt } from '../drawing/Hiding.tsx';
import { SaveBeetle } from '../picture/SaveBeetle.tsx';
import type { TableProps } from '../props.ts';
import { Portrait } from './Portrait.tsx';
import * as css from './Victory.module.css';

interface VictoryProps extends TableProps {
  readonly winner: Winner;
  /** It shares the page with a drive's scores. */
  readonly compact?: boolean;
}

/** The winner's beetle, in all its glory. `game` is the winner's table. */
export function Victory({ state, game, winner: { seat, turns }, compact }: VictoryProps) {
  const player = playerOf(game, seat);
  const { you } = useRoom().view;
  const mayShout = you.seats.includes(seat) && state.settings.reactions;
  return (
    <section class={classes('card', css.winner, compact && css.compact, lookClass(seat))}>
      {mayShout ? (
        <ShoutButton class={css.shouter} seat={seat} />
      ) : (
        <p class={css.shout}>
          <Shout text={creatureWords(rulesOf(game)).shout} />
        </p>
      )}
      <Portrait state={state} seat={seat} />
      <h1>{table.wins({ name: <Name state={state} seat={seat} /> })}</h1>
      <div class={css.foot}>
        <p class={css.turns}>{table.inTurns({ turns })}</p>
        {player && <SaveBeetle state={state} game={game} player={player} />}
        {you.host && state.kind === 'table' && hidersAt({ state, game }).get(seat)}
      </div>
      <Confetti />
    </section>
  );
}

export const NoWinner = () => <h1 class={classes('card', css.noWinner)}>{table.noWinner}</h1>;
