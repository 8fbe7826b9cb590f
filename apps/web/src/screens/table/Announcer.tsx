import type { Holdings, TableState } from '@beetle/engine';
import { Name } from '../../components/Name.tsx';
import { useRoom } from '../../state/room.ts';
import { isOnlySeat, lastRollOf } from '../../state/table.ts';
import { table } from '../../words/table.ts';
import type { GameProps } from './props.ts';
import { tellRoll } from './Rolls.tsx';

/** Reads each roll and turn to a screen reader. It must outlive the screens, or it says nothing. */
export const Announcer = ({ state }: { readonly state: TableState }) => (
  <div class="unseen" role="log" aria-live="polite">
    {state.game && <Announcement state={state} game={state.game} />}
  </div>
);

function Announcement({ state, game }: GameProps) {
  const { you } = useRoom().view;
  const roll = lastRollOf(game);
  const told = roll && tellRoll(state, you, roll);
  // A new key makes a new element, so a roll is read out even if its words are the same again.
  return (
    <div key={`${game.number}.${roll?.key}`}>
      {told && <p>{table.sayRoll(told.deed, told.outcome)}</p>}
      <p>{whatNext({ state, game }, you)}</p>
    </div>
  );
}

function whatNext({ state, game: { winner, turn } }: GameProps, you: Holdings) {
  if (turn === null) return winner && table.sayFinished(<Name lobby={state} seat={winner.seat} />);
  const own = isOnlySeat(you, turn);
  return own ? table.sayYouNext : table.sayNext(<Name lobby={state} seat={turn} />);
}
