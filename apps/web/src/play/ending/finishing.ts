import type { RoomSession } from '../../room/session.ts';
import { Easel } from '../drawing/easel.ts';
import type { Work } from './sitters.ts';

/** Takes back its artist's word that they are done or ready, so that the table waits for them. */
export function resumeWork(room: RoomSession, { game, artist: seat }: Work): void {
  const { state } = room.view;
  if (state?.kind !== 'table') return;
  if (state.ending.ready.includes(seat))
    room.act({ type: 'ready', seat, on: false, game: game + 1 });
  if (state.ending.stage === 'finishing' && state.ending.done.includes(seat))
    room.act({ type: 'finish-drawing', seat, game, on: false });
}

/** Opens the pad on a drawing whose game is over. */
export function openWork(room: RoomSession, work: Work): void {
  resumeWork(room, work);
  room.helper(Easel).open({ game: work.game, beetle: work.beetle });
}
