import { beetleOf, completeParts, type Player, type PlayState, rulesOf } from '@beetle/engine';
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { type RoomSession, useRoom } from '../../room/session.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Easel } from '../drawing/easel.ts';
import { Pad } from '../drawing/Pad.tsx';
import { Pens } from '../drawing/Pens.tsx';
import type { Work } from './sitters.ts';

export class Finishing {
  readonly work = signal<Work | null>(null);
  readonly #room: RoomSession;
  constructor(room: RoomSession) {
    this.#room = room;
  }
  open(work: Work) {
    this.resume(work);
    this.work.value = work;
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

export function Studio({ state }: { readonly state: PlayState }) {
  const { work } = useRoom().helper(Finishing);
  const player =
    work.value && work.value.game === state.game?.number && beetleOf(state, work.value.artist);
  if (!player || !state.game) return null;
  const whole = { ...player, parts: completeParts(rulesOf(state.game)) };
  return (
    <Open
      state={state}
      player={whole}
      onClose={() => {
        work.value = null;
      }}
    />
  );
}

function Open({ state, player, onClose }: { state: PlayState; player: Player; onClose(): void }) {
  const easel = useRoom().helper(Easel);
  useLayoutEffect(() => {
    const spot = easel.spotFor(state, player);
    if (spot) easel.choose(spot);
  }, []);
  return (
    <Dialog title={words.pens} onClose={onClose}>
      <div style="--pad-height: 20rem; display: flex; flex-direction: column">
        <Pad state={state} player={player} open />
        <Pens state={state} player={player} />
      </div>
    </Dialog>
  );
}
