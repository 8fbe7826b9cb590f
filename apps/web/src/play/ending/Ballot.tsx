import { firstSeatOf, isOnShow, playerOf, type SeatId } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { classes, type Placed } from '../../platform/classes.ts';
import { nameOf } from '../../room/Name.tsx';
import { SeatPicker } from '../../room/SeatPicker.tsx';
import { useRoom } from '../../room/session.ts';
import { useHoldOff } from '../../ui/hold-off.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Verdict } from '../drawing/Review.tsx';
import type { TableProps } from '../props.ts';
import * as css from './Ballot.module.css';
import { Frames } from './Frames.tsx';
import type { Sitter } from './sitters.ts';

interface BallotProps extends TableProps, Placed {
  readonly sitters: readonly Sitter[];
  readonly closed?: boolean;
}

/** Those of this device's seats that have somebody else's drawing to vote for. */
function votersAt({ state, game }: TableProps, seats: readonly SeatId[]): SeatId[] {
  const shown = game.players.filter((each) => isOnShow(state, game.number, firstSeatOf(each)));
  return seats
    .filter((seat) => state.kind === 'table' || playerOf(game, seat))
    .filter((seat) => shown.some((each) => each.seat !== seat));
}

/** A table's drawings, to vote on. A shared device goes on to the next of its players after each vote. */
export function Ballot({ state, game, sitters, closed, class: placed }: BallotProps) {
  const room = useRoom();
  const { held, once } = useHoldOff();
  const [picked, pick] = useState<SeatId>();
  const { votes } = state.ballot;
  const voters = closed ? [] : votersAt({ state, game }, room.view.you.seats);
  const voter =
    voters.find((seat) => seat === picked) ??
    voters.find((seat) => !(seat in votes)) ??
    voters.at(-1);

  function cast(seat: SeatId, chosen: SeatId) {
    const send = () => {
      room.act({ type: 'vote', seat, game: game.number, for: chosen });
      const later = voters.slice(voters.indexOf(seat) + 1);
      pick(later.find((other) => !(other in votes)) ?? seat);
    };
    // The second half of a double tap would be the next player's vote.
    if (voters.length > 1) once(send);
    else send();
  }

  return (
    <>
      <SeatPicker
        class={css.voter}
        state={state}
        label={words.voter}
        seats={voters}
        chosen={voter}
        onChoose={pick}
      />
      <Frames class={placed} state={state} sitters={sitters}>
        {({ beetle, artist }) => (
          <div class={css.tools}>
            {voter && voter !== artist && isOnShow(state, game.number, beetle) && (
              <button
                type="button"
                class={classes('button', votes[voter] === beetle && 'primary', css.vote)}
                aria-disabled={held}
                aria-pressed={votes[voter] === beetle}
                aria-label={words.voteFor({ name: nameOf(state, artist) })}
                onClick={() => cast(voter, artist)}
              >
                {votes[voter] === beetle && <Icon name="tick" />}
                {words.vote}
              </button>
            )}
            <Verdict state={state} game={game.number} beetle={beetle} />
          </div>
        )}
      </Frames>
    </>
  );
}
