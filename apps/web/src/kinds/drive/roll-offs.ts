import type { RollOff } from '@beetle/engine';
import { createContext } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useRoom } from '../../room/session.ts';

/** The last game's roll-offs. The state does not keep them, so only a page that saw them knows. */
export const RollOffs = createContext<readonly RollOff[]>([]);

export function useRollOffs(game: number | undefined): readonly RollOff[] {
  const room = useRoom();
  const [seen, setSeen] = useState<readonly (RollOff & { game: number | undefined })[]>([]);
  useLayoutEffect(() => {
    const rolled: RollOff[] = [];
    return room.onEvent((event) => {
      const { state } = room.view;
      if (event.type === 'started') setSeen([]);
      if (event.type === 'roll-off') rolled.push(event);
      // A corrected card has the ties rolled off afresh, but a move by hand does not.
      if (event.type !== 'seated' || event.placed || state?.kind !== 'drive') return;
      setSeen(rolled.splice(0).map((rollOff) => ({ ...rollOff, game: state.game?.number })));
    });
  }, [room]);
  return seen.filter((rollOff) => rollOff.game === game);
}
