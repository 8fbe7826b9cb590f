import {
  firstSeatOf,
  isVotingClosed,
  type Player,
  playerOf,
  rulesOf,
  type SeatId,
  votesIn,
} from '@beetle/engine';
import { useContext, useState } from 'preact/hooks';
import { FramedBeetle, Sketches } from '../../art/Beetle.tsx';
import { lookClass } from '../../art/look.ts';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { Name, nameOf } from '../../room/Name.tsx';
import { SeatPicker } from '../../room/SeatPicker.tsx';
import { useRoom } from '../../room/session.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { SavePicture } from '../picture/SaveBeetle.tsx';
import type { TableProps } from '../props.ts';
import { isOnShow } from './Drawn.tsx';
import * as css from './Exhibition.module.css';
import { Verdict } from './Review.tsx';

/** Every beetle of a table, side by side: to vote on, and to keep as one picture. */
export function Exhibition({
  state,
  game,
  onClose,
}: TableProps & { readonly onClose: () => void }) {
  const { view } = useRoom();
  const { seats } = view.you;
  const isClosed = view.state?.kind === 'drive' && isVotingClosed(view.state);
  const voters = seats.filter((seat) => state.kind === 'table' || playerOf(game, seat));
  const [picked, pick] = useState<SeatId>();
  const voter = isClosed ? undefined : (picked ?? voters[0]);
  const sketchOf = useContext(Sketches);
  const sitters = () =>
    game.players.map(({ seat, parts }) => ({
      seat,
      parts,
      name: nameOf(state, seat),
      sketch: sketchOf(seat),
    }));
  const anyDrawn =
    state.settings.drawing &&
    game.players.some((each) => state.gallery.revisions[firstSeatOf(each)]);
  return (
    <div class={css.exhibition}>
      <Dialog title={words.gallery} onClose={onClose}>
        {anyDrawn && isClosed && <p class="hint">{words.votingClosed}</p>}
        {anyDrawn && !isClosed && (
          <SeatPicker
            class={css.voter}
            state={state}
            label={words.voter}
            seats={voters}
            chosen={voter}
            onChoose={pick}
          />
        )}
        <ul class={css.frames}>
          {game.players.map((player) => (
            <Frame key={player.seat} state={state} game={game} player={player} voter={voter} />
          ))}
        </ul>
        <div class={css.keep}>
          <SavePicture
            label={words.saveGroup}
            make={({ saveGroup }) =>
              saveGroup({ rules: rulesOf(game), game: game.number, sitters: sitters() })
            }
          />
        </div>
      </Dialog>
    </div>
  );
}

interface FrameProps extends TableProps {
  readonly player: Player;
  readonly voter: SeatId | undefined;
}

function Frame({ state, game, player, voter }: FrameProps) {
  const room = useRoom();
  const { seat, parts } = player;
  const beetle = firstSeatOf(player);
  const { votes } = state.ballot;
  const count = votesIn(state).get(beetle) ?? 0;
  return (
    <li class={lookClass(seat)}>
      <FramedBeetle rules={rulesOf(game)} parts={parts} seat={seat} />
      <Name state={state} seat={seat} />
      {count > 0 && <strong class="medal">{words.votes({ count })}</strong>}
      {isOnShow(state, game.number, beetle) && voter !== undefined && voter !== seat && (
        <button
          type="button"
          class={votes[voter] === beetle ? 'button small primary' : 'button small'}
          aria-pressed={votes[voter] === beetle}
          aria-label={words.voteFor({ name: nameOf(state, seat) })}
          onClick={() => room.act({ type: 'vote', seat: voter, game: game.number, for: seat })}
        >
          {words.vote}
        </button>
      )}
      <Verdict state={state} game={game.number} beetle={beetle} />
    </li>
  );
}
