import type { Card, SeatId } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { Name, nameOf } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import type { DriveProps } from '../props.ts';
import { cardGroupsOf } from './cards.ts';
import * as css from './ScoreSheet.module.css';

interface WrongCallProps extends DriveProps {
  readonly game: number;
  /** Called with the card of whoever has just lost the game. */
  onOwed(card: Card): void;
}

/** Undoes a wrong call, or gives it to someone else. A game that the dice decided has none. */
export function WrongCall({ state, game, onOwed }: WrongCallProps) {
  const room = useRoom();
  // Each arrow key changes a closed list, so only the button names a winner.
  const [choice, choose] = useState<{ seat: SeatId | undefined } | null>(null);
  const { winner, paper } = state.results[game - 1] ?? {};
  if (!paper || winner?.turns) return null;
  const seats = cardGroupsOf(state, { game }).flatMap((group) => group.seats);
  const chosen = choice ? choice.seat : winner?.seat;
  const confirm = () =>
    room.canSend('correct-call') &&
    room.act({ type: 'correct-call', game, seat: chosen }, ({ ok }) => {
      choose(null);
      if (ok && winner) onOwed({ game, seat: winner.seat });
    });
  return (
    <div class={css.winner}>
      <label>
        {words.wrongCall}
        <select
          value={chosen ?? ''}
          onChange={({ currentTarget }) =>
            choose({ seat: Number(currentTarget.value) || undefined })
          }
        >
          <option value="">{terms.noWinner}</option>
          {seats.map((seat) => (
            <option key={seat} value={seat} dir="auto">
              {nameOf(state, seat)}
            </option>
          ))}
        </select>
      </label>
      {chosen !== winner?.seat && (
        <button
          type="button"
          class="button small primary"
          aria-disabled={!room.canSend('correct-call')}
          onClick={confirm}
        >
          <span>
            {chosen === undefined
              ? words.giveToNobody({ game })
              : words.giveGame({ game, name: <Name state={state} seat={chosen} /> })}
          </span>
        </button>
      )}
    </div>
  );
}
