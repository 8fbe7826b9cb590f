import type { SeatId, Table } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { classes, type Placed } from '../../platform/classes.ts';
import { Name, nameOf } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { TableProps } from '../props.ts';
import * as css from './DrawButton.module.css';
import { Easel } from './easel.ts';
import { isHidden, type Spot, sheetOf } from './spots.ts';

interface DrawButtonProps extends TableProps, Placed {
  readonly seat: SeatId;
  /** On a shared device, whoever has just won a part is offered it, though the card has moved on. */
  readonly orLastToRoll?: boolean;
}

/** Of some parts of one seat, the one that was won last. */
function newestOf(spots: readonly Spot[], { recent }: Table, seat: SeatId): Spot | undefined {
  const gains = recent.filter((roll) => roll.seat === seat);
  const [newest] = gains.flatMap(({ part }) =>
    spots.filter((spot) => spot.part === part).slice(-1),
  );
  return newest ?? spots[0];
}

/** Offers a part that has been won. With none to offer, it is a quiet way back to the pad. */
export function DrawButton({
  state,
  game,
  seat: own,
  orLastToRoll,
  class: placed,
}: DrawButtonProps) {
  const room = useRoom();
  const easel = room.helper(Easel);
  const offersFor = (seat: SeatId) => easel.offersOn(sheetOf(state, seat));
  const last = game.recent.find(({ seat }) => room.view.you.seats.includes(seat));
  const seat = orLastToRoll && last?.part && offersFor(last.seat).length > 0 ? last.seat : own;
  const offer = newestOf(offersFor(seat), game, seat);
  const spot = offer ?? newestOf(easel.spotsOn(sheetOf(state, seat)), game, seat);
  if (!state.settings.drawing) return null;
  return (
    <div class={classes(css.place, lookClass(seat), placed)}>
      {isHidden(state, sheetOf(state, seat)) && <p>{words.hidden}</p>}
      {spot && (
        <button
          type="button"
          class={classes('button', offer ? css.offer : css.quiet)}
          aria-label={offer ? words.draw : words.change}
          title={nameOf(state, seat)}
          onClick={() => easel.open(spot)}
        >
          <Icon name="pencil" />
          {offer && (
            <span>
              {words.draw}
              {seat !== own && <Name state={state} seat={seat} />}
            </span>
          )}
        </button>
      )}
    </div>
  );
}
