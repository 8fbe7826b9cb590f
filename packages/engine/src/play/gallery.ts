import type { RoomEvent, SeatId } from '../room/messages.ts';
import { beetleOf, type Gallery, type PlayState } from './state.ts';
import { firstSeatOf } from './table.ts';

// What a room's state knows of drawings. A beetle is named by the seat that it began in, so that
// its drawing follows it through a hand-back.

export const EMPTY_GALLERY: Gallery = { revisions: {}, retouches: {}, drawnIn: {}, hidden: {} };

export const drawingKey = (game: number, beetle: SeatId): string => `${game} ${beetle}`;

/** The beetle that a seat has in a game. Only the latest game knows of hand-backs. */
export function beetleAt(state: PlayState, game: number, seat: SeatId): SeatId {
  const player = game === state.game?.number && beetleOf(state, seat);
  return player ? firstSeatOf(player) : seat;
}

/** Whether a beetle of the latest game has any ink on it, or a name. */
const hasDrawing = ({ gallery }: PlayState, beetle: SeatId): boolean =>
  !!gallery.revisions[beetle] && !gallery.blank?.[beetle];

/** Whether a beetle of the latest game has a drawing that its table can see. */
export const isOnShow = (state: PlayState, game: number, beetle: SeatId): boolean =>
  state.settings.drawing &&
  hasDrawing(state, beetle) &&
  !state.gallery.hidden[drawingKey(game, beetle)];

function withDrawn(gallery: Gallery, game: number, beetle: SeatId): Gallery {
  const drawn = gallery.drawnIn[game] ?? [];
  if (drawn.includes(beetle)) return gallery;
  return { ...gallery, drawnIn: { ...gallery.drawnIn, [game]: [...drawn, beetle] } };
}

/** Call before the event has changed the game. */
export function evolveGallery(state: PlayState, event: RoomEvent, at: number): Gallery {
  const { gallery } = state;
  const beetle = (seat: SeatId) => ('game' in event ? beetleAt(state, event.game, seat) : seat);
  switch (event.type) {
    case 'started': {
      const { blank: _, pads: __, ...lasting } = gallery;
      return { ...lasting, revisions: {} };
    }
    case 'at-pad': {
      const { seat, on, sharers } = event;
      const use = { until: on ? null : at, ...(sharers && { sharers }) };
      return { ...gallery, pads: { ...gallery.pads, [seat]: use } };
    }
    case 'rolled': {
      // A device that has gone cannot say that it has stopped, so a missed turn says it.
      const use = gallery.pads?.[event.seat];
      if (use?.until !== null) return gallery;
      return { ...gallery, pads: { ...gallery.pads, [event.seat]: { ...use, until: at } } };
    }
    case 'drew':
    case 'drawing-named': {
      const own = event.beetle ?? beetle(event.seat);
      const { [drawingKey(event.game, own)]: isHidden, ...others } = gallery.hidden;
      const kind = event.game === state.game?.number ? 'revisions' : 'retouches';
      const counts = { ...gallery[kind], [own]: (gallery[kind][own] ?? 0) + 1 };
      const hidden = isHidden === false ? others : gallery.hidden;
      const blank = kind === 'revisions' && blankAfter(gallery, own, !!event.blank);
      return {
        ...withDrawn(gallery, event.game, own),
        [kind]: counts,
        hidden,
        ...(blank && { blank }),
      };
    }
    case 'drawing-hidden': {
      const key = drawingKey(event.game, beetle(event.seat));
      const { [key]: _, ...others } = gallery.hidden;
      return {
        ...gallery,
        hidden: event.pass === false ? others : { ...others, [key]: event.hidden },
      };
    }
    default:
      return gallery;
  }
}

/** A beetle is listed only once it has been blank. */
const blankAfter = ({ blank }: Gallery, beetle: SeatId, isBlank: boolean) =>
  isBlank || blank?.[beetle] ? { ...blank, [beetle]: isBlank } : blank;
