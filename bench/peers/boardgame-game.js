import { draw, newBeetles } from './game.js';

export const game = {
  name: 'beetle',
  setup: () => ({ beetles: newBeetles(), last: null }),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: {
      client: false,
      move({ G, playerID, random }) {
        G.last = draw(G.beetles, Number(playerID), random.D6());
        if (G.last.won) G.beetles = newBeetles();
      },
    },
  },
};
