/** A loop that no stock part is like, in blue. */
export const BLUE = 0x39a9f2;
const LOOP = [{ colour: 4, points: [300, 500, 700, 500, 700, 800, 300, 800, 300, 510] }];

/** The command that draws it as a seat's body. */
export const drawBody = (seat: number, game = 1) => ({
  type: 'draw',
  seat,
  game,
  part: 'body',
  index: 0,
  strokes: LOOP,
});
