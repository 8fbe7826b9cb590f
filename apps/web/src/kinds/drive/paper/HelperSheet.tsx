import { type DriveState, isOver } from '@beetle/engine';
import { helpers as words } from '../../../i18n/compiled/helpers.ts';
import { paper } from '../../../i18n/compiled/paper.ts';
import { useRoom } from '../../../room/session.ts';
import type { DriveProps } from '../props.ts';
import { owedCards, roundIn } from './cards.ts';
import * as css from './HelperSheet.module.css';
import { ScoreSheet, titleOfRound, useUnsettled } from './ScoreSheet.tsx';

/** All that a helper has: the boxes of the whole hall. */
export function HelperSheet({ state }: DriveProps) {
  const { scorer = 0 } = useRoom().view.you;
  const round = state.scoresClosed ? null : roundIn(state);
  // Once the prizes have begun, what is owed is for the desk to type.
  const isDue = useUnsettled(state).length > (state.scoresClosed ? owedCards(state).length : 0);
  return (
    <section class={`card ${css.sheet}`}>
      <p class="hint">{words.youAre({ number: scorer })}</p>
      <h2>{round ? titleOfRound(round) : paper.scores}</h2>
      {round || isDue ? (
        <ScoreSheet key={[state.results.length, round?.total].join()} state={state} round={round} />
      ) : (
        <p>{whyIdle(state)}</p>
      )}
    </section>
  );
}

function whyIdle(state: DriveState): string {
  if (state.scoresClosed || isOver(state)) return words.closed;
  return state.settings.totalsAtEnd ? paper.totalsLater : words.waiting;
}
