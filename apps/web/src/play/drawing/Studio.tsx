import { artistOf, artistsIn, type PlayState } from '@beetle/engine';
import { useEffect, useRef } from 'preact/hooks';
import { useRoom } from '../../room/session.ts';
import { focusHome } from '../../ui/focus.ts';
import { pageOf } from './Drawn.tsx';
import { Easel } from './easel.ts';
import { HidingNews } from './Hiding.tsx';
import { Meanwhile, type Rolling } from './Meanwhile.tsx';
import { Pad } from './Pad.tsx';
import { keyOfSpot, type Spot } from './spots.ts';

interface StudioProps {
  readonly state: PlayState;
  /** Where this device has someone to roll for. */
  readonly places: readonly Rolling[];
}

/** The pad, whenever it is open. It lies over every screen, and so outlasts the game that it was opened in. */
export function Studio({ state, places }: StudioProps) {
  const { spot } = useRoom().helper(Easel);
  useTellingWhoDraws(state, spot);
  useFocusAfter(!!spot);
  return (
    <>
      {spot && (
        <Pad state={state} spot={spot}>
          <Meanwhile state={state} places={places} />
        </Pad>
      )}
      <HidingNews state={state} />
    </>
  );
}

/**
 * Puts the room right whenever the pad, its ink, the game or the link changes. It does not answer
 * the room's own changes, or two tabs would contradict each other for ever.
 */
function useTellingWhoDraws(state: PlayState, spot: Spot | null): void {
  const room = useRoom();
  const { you, status } = room.view;
  const artist = spot && artistOf(state, spot.game, spot.beetle);
  const ink = spot && pageOf(room, state, spot.game, spot.beetle)?.strokes;
  const key = spot && keyOfSpot(spot);
  const before = useRef({ key, artist });
  useEffect(() => {
    if (status !== 'online') return;
    // Going on to another part finishes the last.
    const left = before.current.key === key ? null : before.current.artist;
    before.current = { key, artist };
    for (const seat of you.seats) {
      const wasOn = artistsIn(state).includes(seat);
      if (seat === left || (wasOn && seat !== artist))
        void room.send({ type: 'at-pad', seat, on: false });
      if (seat === artist && (seat === left || !wasOn))
        void room.send({ type: 'at-pad', seat, on: true });
    }
  }, [key, ink, status, state.game?.number]);
}

/** The button that opened the pad has gone by the time that it shuts. */
function useFocusAfter(isOpen: boolean): void {
  const wasOpen = useRef(isOpen);
  useEffect(() => {
    if (wasOpen.current && !isOpen && document.activeElement === document.body) focusHome();
    wasOpen.current = isOpen;
  }, [isOpen]);
}
