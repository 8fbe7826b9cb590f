import type { PlayState, SeatId } from '@beetle/engine';
import { Sketches } from '../../art/Beetle.tsx';
import { lookClass } from '../../art/look.ts';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { Portrait } from '../result/Portrait.tsx';
import { isPassed, pageOf } from './Drawn.tsx';
import { HideButton, Hiding } from './Hiding.tsx';
import * as css from './Review.module.css';
import { isHidden } from './spots.ts';

interface BeetleProps {
  readonly state: PlayState;
  readonly game: number;
  /** The seat that the beetle began in. */
  readonly beetle: SeatId;
}

/** What a host can do about a drawing: hide it, bring it back, or in a drive pass it for the projector. */
export function Verdict(props: BeetleProps) {
  const { state, game, beetle: seat } = props;
  const room = useRoom();
  // Asking for the page fetches it, which a whole hall must not do.
  if (!room.view.you.host) return null;
  const page = pageOf(room, state, game, seat);
  const hidden = isHidden(state, props);
  if (!(hidden || page?.strokes.size || page?.name)) return null;
  const show = () =>
    room.act({ type: 'hide-drawing', seat, game, hidden: false, revision: page?.revision });
  const undo = () => room.helper(Hiding).undo({ game, beetle: seat });
  const awaits = state.kind === 'drive' && !isPassed(state, game, seat);
  return (
    <div class={css.verdict}>
      {(hidden || awaits) && (
        <button type="button" class="button small" onClick={hidden ? undo : show}>
          {hidden ? words.unhide : words.pass}
        </button>
      )}
      {!hidden && <HideButton {...props} />}
    </div>
  );
}

/** A beetle of any game, whole, with all that was drawn on it. */
export function DrawnBeetle({
  state,
  game,
  beetle,
  passed,
}: BeetleProps & { readonly passed?: boolean }) {
  const room = useRoom();
  const shown = !passed || isPassed(state, game, beetle);
  const sketchOf = () => (shown ? pageOf(room, state, game, beetle)?.sketch : undefined);
  return (
    <Sketches.Provider value={sketchOf}>
      <Portrait state={state} seat={beetle} game={game} />
    </Sketches.Provider>
  );
}

/** Some beetles of one game, for a host to look over. */
export const Reviews = ({
  beetles,
  ...rest
}: Omit<BeetleProps, 'beetle'> & { readonly beetles: readonly SeatId[] }) => (
  <ul class={css.reviews}>
    {beetles.map((beetle) => (
      <li key={beetle} class={lookClass(beetle)}>
        <DrawnBeetle {...rest} beetle={beetle} />
        <Name state={rest.state} seat={beetle} />
        <Verdict {...rest} beetle={beetle} />
      </li>
    ))}
  </ul>
);
