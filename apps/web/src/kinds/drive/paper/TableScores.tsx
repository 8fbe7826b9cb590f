import { type DriveState, entryOn, type Holdings, tableOf, vantageOf } from '@beetle/engine';
import { useId } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { useRoom } from '../../../room/session.ts';
import type { DriveProps } from '../props.ts';
import { cardGroupsOf, type Round, roundIn } from './cards.ts';
import { ScoreBox } from './ScoreBox.tsx';
import { focusFirstBlank, goOn, hintFor } from './ScoreSheet.tsx';
import * as css from './TableScores.module.css';

/** The paper players at the tables where a device has a seat. */
function ownGroups(state: DriveState, you: Holdings, round: Round) {
  const tables = vantageOf(you).map((seat) => tableOf(state, seat));
  return cardGroupsOf(state, round).filter(
    ({ table }) => table !== null && tables.includes(state.game?.tables[table - 1]),
  );
}

/** A phone's number pad may have no Enter. Leaving a box saves it, and Safari does not leave one for a button. */
function send(button: HTMLButtonElement): void {
  button.focus();
  if (button.parentElement) focusFirstBlank(button.parentElement);
}

/** After a game, on a player's phone: a box for each paper card at their table. */
export function TableScores({ state }: DriveProps) {
  const { you } = useRoom().view;
  const id = useId();
  const round = state.scoresClosed ? null : roundIn(state);
  const groups = round ? ownGroups(state, you, round) : [];
  if (!round || groups.length === 0) return null;
  const isOwing = groups.some(({ seats }) =>
    seats.some((seat) => !entryOn(state, { ...round, seat })),
  );
  return (
    <section
      class={classes('card', css.scores, isOwing && css.owing)}
      aria-labelledby={id}
      data-sheet
    >
      <h2 id={id}>{round.total ? words.tableTotals : words.tableScores}</h2>
      <p class="hint" role="status">
        {isOwing ? hintFor(state, round) : words.tableIsIn}
      </p>
      {groups.map(({ table, seats }) => (
        <div key={`${round.total ?? round.game} ${table}`}>
          {table && groups.length > 1 && <h3>{terms.table({ number: table })}</h3>}
          {seats.map((seat) => (
            <ScoreBox key={seat} state={state} {...round} seat={seat} onEnter={goOn} />
          ))}
        </div>
      ))}
      {isOwing && (
        <button
          type="button"
          class="button primary"
          onClick={({ currentTarget }) => send(currentTarget)}
        >
          {words.sendScores}
        </button>
      )}
    </section>
  );
}
