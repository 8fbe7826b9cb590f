import type { Fault, Verdict } from '@beetle/engine';

/** What `--json` prints. Fields are picked, so that one added to the engine stays private. */
export const summaryOf = ({ seed, games, fault }: Verdict) => ({
  fair: fault === null,
  complete: games.length > 0 && games.every(({ checked }) => checked),
  fault: fault && faultOf(fault),
  seed,
  games: games.map(({ game, rolls, faces, checked }) => ({ game, rolls, faces, checked })),
});

const faultOf = ({ code, message, seq, game, roll, faces }: Fault) => ({
  code,
  message,
  seq,
  game,
  roll: roll && { number: roll.number, seat: roll.seat, name: roll.name },
  faces: faces && { logged: faces.logged, expected: faces.expected },
});
