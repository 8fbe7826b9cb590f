import { isFinal } from '@beetle/engine';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { classes } from '../../../platform/classes.ts';
import { useRoom } from '../../../room/session.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import type { DriveProps } from '../props.ts';
import * as css from './Collecting.module.css';
import { owedCards, roundIn } from './cards.ts';
import { focusFirstBlank, ScoreSheet, titleOfRound, useUnsettled } from './ScoreSheet.tsx';

/** For a host: the cards of the game that has just ended, and any other that is owed or not saved. */
export function Collecting({ state }: DriveProps) {
  const panel = useRef<HTMLDetailsElement>(null);
  const playing = state.phase === 'playing';
  const round = roundIn(state);
  const isDue = useUnsettled(state).length > 0;
  const hasBeenDue = useRef(false);
  hasBeenDue.current ||= isDue;
  useLayoutEffect(() => {
    if (!panel.current) return;
    // It stays open under anyone who is typing, and until the end under anyone who may be about to.
    const inUse = panel.current.querySelector(isFinal(state) ? '[data-typing]' : ':focus');
    panel.current.open = isDue || !!inUse;
    // A phone's keyboard would hide which tables are owed, and in a game the keys are for Stop.
    if (isDue && !inUse && !playing && matchMedia('(pointer: fine)').matches)
      focusFirstBlank(panel.current);
  }, [isDue, round?.total]);
  if (!round && !hasBeenDue.current) return null;
  return (
    <details ref={panel} class={classes('card', css.collecting)}>
      <summary>{round ? titleOfRound(round) : words.scores}</summary>
      <ScoreSheet key={round?.total} state={state} round={round} />
    </details>
  );
}

/** In place of the next step, while cards are owed: the way on without them. */
export function SkipButton({ state }: DriveProps) {
  const room = useRoom();
  const [asking, ask] = useState(false);
  const count = owedCards(state).length;
  const question = {
    ...words.askSkip,
    title: words.askSkip.title({ count }),
    ...(roundIn(state)?.total && { detail: words.skipTotals }),
  };
  const skip = () =>
    room.act({ type: 'skip-scores', game: state.results.length }, () => ask(false));
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => ask(true)}>
        {words.skip({ count })}
      </button>
      {asking && (
        <Dialog title={question.title} onClose={() => ask(false)}>
          <Confirm question={question} onYes={skip} onNo={() => ask(false)} />
        </Dialog>
      )}
    </>
  );
}
