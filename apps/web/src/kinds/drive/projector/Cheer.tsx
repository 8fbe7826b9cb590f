import { tableIndexOf } from '@beetle/engine';
import { lookClass } from '../../../art/look.ts';
import { projector as words } from '../../../i18n/compiled/projector.ts';
import { table } from '../../../i18n/compiled/table.ts';
import { classes } from '../../../platform/classes.ts';
import { Shout } from '../../../play/cheering/Shout.tsx';
import { Portrait } from '../../../play/result/Portrait.tsx';
import { gameWords } from '../../../room/creature-words.ts';
import { Name } from '../../../room/Name.tsx';
import { Confetti } from '../../../ui/Confetti.tsx';
import type { DriveGameProps } from '../props.ts';
import * as css from './Cheer.module.css';
import * as hallCss from './hall.module.css';

/** The moment of a win, over the whole screen. */
export const Cheer = (props: DriveGameProps) => (
  <main class={classes(hallCss.hall, css.cheer)}>
    <Outcome {...props} />
    <Confetti />
  </main>
);

/** Who won the game, where and how quickly, or that nobody did. */
export function Outcome({ state, game, brief }: DriveGameProps & { readonly brief?: boolean }) {
  if (!game.winner)
    return <h1 class={classes('card', css.none, brief && css.brief)}>{table.noWinner}</h1>;
  const { seat, turns } = game.winner;
  // A winner who has since been removed is at no table.
  const index = tableIndexOf(game, seat);
  return (
    <section class={classes('card', css.outcome, brief && css.brief, lookClass(seat))}>
      <Portrait state={state} seat={seat} />
      <div class={css.words}>
        <p class={css.shout}>
          <Shout text={gameWords(state).shout} />
        </p>
        <h1>{table.wins({ name: <Name state={state} seat={seat} /> })}</h1>
        <p>{index < 0 ? table.inTurns({ turns }) : words.wonAt({ table: index + 1, turns })}</p>
      </div>
    </section>
  );
}
