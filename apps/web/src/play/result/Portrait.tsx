import { completeParts, type PlayState, rulesOf, type SeatId } from '@beetle/engine';
import { FramedBeetle } from '../../art/Beetle.tsx';

/** A seat's finished beetle, fitted into whatever room is left. */
export function Portrait({ state, seat }: { readonly state: PlayState; readonly seat: SeatId }) {
  const rules = rulesOf(state.game ?? state.settings);
  return <FramedBeetle rules={rules} parts={completeParts(rules)} seat={seat} />;
}
