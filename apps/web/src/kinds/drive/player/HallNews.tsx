import type { View } from '@beetle/client';
import { playerOf, type SeatId } from '@beetle/engine';
import { useCallback, useLayoutEffect } from 'preact/hooks';
import { table } from '../../../i18n/compiled/table.ts';
import { cue } from '../../../platform/sound/cues.ts';
import { useAloud } from '../../../play/commentary/aloud.ts';
import { Commentary } from '../../../play/commentary/Commentary.tsx';
import type { Moment } from '../../../play/commentary/news.ts';
import { Name } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { placesOf, tablesAt } from '../hall.ts';
import type { DriveProps } from '../props.ts';

/** Each table at which this device has a seat, once. */
function ownTables({ state, you }: View): Moment[] {
  if (state?.kind !== 'drive' || !state.game) return [];
  return tablesAt(placesOf(state.game, you.seats)).map(([, game]) => ({ state, game }));
}

const isTableMate = (view: View, seat: SeatId): boolean =>
  ownTables(view).some(({ game }) => playerOf(game, seat));

/** Tells the ear about this device's own tables, and about a win at any other. */
export function HallNews({ state }: DriveProps) {
  const room = useRoom();
  const winner = state.game?.winner?.seat;
  useLayoutEffect(
    () =>
      room.onEvent((event) => {
        if (event.type === 'won' && !isTableMate(room.view, event.seat)) cue('win');
      }),
    [room],
  );
  return (
    <>
      {room.view.you.seats.map((_, index) => (
        <TableNews key={index} state={state} index={index} />
      ))}
      <div ref={useAloud()} class="unseen" role="status">
        {winner !== undefined && !isTableMate(room.view, winner) && (
          <p key={winner}>
            {table.sayPlaced({ name: <Name state={state} seat={winner} />, place: 1 })}
          </p>
        )}
      </div>
    </>
  );
}

function TableNews({ state, index }: DriveProps & { readonly index: number }) {
  const momentOf = useCallback((view: View) => ownTables(view)[index] ?? null, [index]);
  return <Commentary state={state} momentOf={momentOf} />;
}
