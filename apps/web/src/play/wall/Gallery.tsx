import type { View } from '@beetle/client';
import { type BaseState, seatOf } from '@beetle/engine';
import { room as words } from '../../i18n/compiled/room.ts';
import { isAway } from '../../room/seats.ts';
import { useRoom } from '../../room/session.ts';
import { artistsAt } from '../drawing/artists.ts';
import { type Exhibit, Wall, type WallProps } from './Wall.tsx';

/** A card for each seat of the room that it is drawn in. */
export function Gallery(props: WallProps) {
  const { view } = useRoom();
  const { state } = props;
  return (
    <Wall
      {...props}
      isAbsent={(seat) => isAway(view, state, seat) || !seatOf(state, seat)}
      tagsOf={(exhibit) => liveTags(view, state, exhibit)}
    />
  );
}

function liveTags(view: View, state: BaseState, { seat: id, parts, paper }: Exhibit): string[] {
  const seat = seatOf(state, id);
  if (!seat) return [words.left];
  return [
    view.you.seats.includes(id) && words.you,
    !parts && view.presence?.host.seats.includes(id) && words.host,
    (parts ? paper : seat.paper) && words.paper,
    seat.auto && (seat.computer ? words.computer : words.auto),
    isAway(view, state, id) && words.away,
    artistsAt(view, state).includes(id) && words.drawingNow,
  ].filter((tag) => typeof tag === 'string');
}
