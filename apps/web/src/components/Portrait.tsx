import { RULE_SETS, type SeatId } from '@beetle/engine';
import { WholeBeetle } from '../art/WholeBeetle.tsx';
import type { DriveProps } from './props.ts';

/** A seat's finished beetle, fitted into whatever room is left. */
export function Portrait({ state, seat }: DriveProps & { readonly seat: SeatId }) {
  const rules = RULE_SETS[state.game?.rules ?? state.settings.rules];
  return (
    <div class="frame">
      <WholeBeetle rules={rules} seat={seat} />
    </div>
  );
}
