import { artistOf, beetleAt, drawingKey, type PlayState, type SeatId } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { Sketches } from '../../art/Beetle.tsx';
import { type RoomSession, useRoom } from '../../room/session.ts';
import { Album, type Page } from './album.ts';
import { Drafts } from './drafts.ts';

/** A beetle's drawing in a game, kept up to date. Nothing if it is hidden, its artist was removed, or drawing is off. */
export function pageOf(
  room: RoomSession,
  state: PlayState,
  game: number,
  beetle: SeatId,
): Page | undefined {
  const { game: latest, gallery, settings } = state;
  const hidden = gallery.hidden[drawingKey(game, beetle)];
  if (hidden || !settings.drawing || !artistOf(state, game, beetle)) return undefined;
  const page = room.helper(Album).page(game, beetle);
  const revision =
    game === latest?.number ? gallery.revisions[beetle] : `last ${gallery.retouches[beetle]}`;
  return revision ? page.refresh(`${revision} ${hidden}`) : page;
}

export const isPassed = ({ gallery }: PlayState, game: number, beetle: SeatId): boolean =>
  gallery.hidden[drawingKey(game, beetle)] === false;

interface DrawnProps {
  readonly state: PlayState;
  /** Whose drawings to show even if no host has passed them. By default, everyone's. */
  readonly trusts?: (seat: SeatId) => boolean;
  readonly children: ComponentChildren;
}

/** Gives the beetles within their drawings from the latest game. */
export function Drawn({ state, trusts, children }: DrawnProps) {
  const room = useRoom();
  // What a reload left unsent goes now. If its seat has gone meanwhile, the refusal says so.
  if (!room.onlyWatches) room.helper(Drafts);
  function sketchOf(seat: SeatId) {
    const game = state.game?.number;
    if (!game || !state.settings.drawing) return undefined;
    const beetle = beetleAt(state, game, seat);
    const shown = !trusts || trusts(seat) || isPassed(state, game, beetle);
    return shown ? pageOf(room, state, game, beetle)?.sketch : undefined;
  }
  return <Sketches.Provider value={sketchOf}>{children}</Sketches.Provider>;
}

/** For what a whole hall sees large. */
export const Passed = (props: Omit<DrawnProps, 'trusts'>) => (
  <Drawn {...props} trusts={() => false} />
);
