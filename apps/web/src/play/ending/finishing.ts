import type { RoomSession } from '../../room/session.ts';
import { Easel } from '../drawing/easel.ts';
import type { Work } from './sitters.ts';

export class Finishing {
  readonly #room: RoomSession;
  constructor(room: RoomSession) {
    this.#room = room;
  }
  open(work: Work) {
    this.resume(work);
    this.#room.helper(Easel).open({ game: work.game, beetle: work.beetle });
  }
  resume({ game, artist: seat }: Work) {
    const room = this.#room;
    const { state } = room.view;
    if (state?.kind !== 'table') return;
    if (state.ending.ready.includes(seat))
      room.act({ type: 'ready', seat, on: false, game: game + 1 });
    if (state.ending.stage === 'finishing' && state.ending.done.includes(seat))
      room.act({ type: 'finish-drawing', seat, game, on: false });
  }
}
