import { exhibitsIn, stillVoting, votersIn } from '@beetle/engine';
import { ending as words } from '../../../i18n/compiled/ending.ts';
import { Ballot } from '../../../play/ending/Ballot.tsx';
import { worksOf } from '../../../play/ending/sitters.ts';
import type { GameProps } from '../props.ts';
import { Countdown, RollCall } from './RollCall.tsx';
import * as sceneCss from './scene.module.css';

/** Who has voted is shown, but not for whom: the count waits for the group picture. */
export const Vote = ({ state, game }: GameProps) => (
  <section class={sceneCss.scene}>
    <h2>{words.vote}</h2>
    <Ballot
      class={sceneCss.wall}
      state={state}
      game={game}
      sitters={worksOf(state, game.number, exhibitsIn(state))}
    />
    <RollCall
      state={state}
      label={words.voted}
      ticked={votersIn(state)}
      awaited={stillVoting(state)}
      say={words.sayVoted}
    />
    <Countdown state={state} />
  </section>
);
