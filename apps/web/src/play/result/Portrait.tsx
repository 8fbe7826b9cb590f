import { completeParts, type PlayState, rulesOf, type SeatId, termsOfGame } from '@beetle/engine';
import { FramedBeetle } from '../../art/Beetle.tsx';

interface PortraitProps {
  readonly state: PlayState;
  readonly seat: SeatId;
  /** The game whose creature it is, if not the latest. */
  readonly game?: number;
}

/** A seat's finished creature, fitted into whatever room is left. */
export function Portrait({ state, seat, game }: PortraitProps) {
  const rules = rulesOf(game ? termsOfGame(state.lineups, game) : (state.game ?? state.settings));
  return <FramedBeetle rules={rules} parts={completeParts(rules)} seat={seat} />;
}
