// Classic Beetle for four, in memory, with no fair dice. The rule set comes from the built library.
import { RULE_SETS } from 'beetle-drive';

export const PLAYERS = 4;
const RULES = RULE_SETS.classic;
const WHOLE = Object.values(RULES).reduce((sum, { count }) => sum + count, 0);

export const newBeetles = () => Array.from({ length: PLAYERS }, () => ({ size: 0 }));
export const randomFace = () => 1 + Math.floor(Math.random() * 6);

/** Adds the face's part to the beetle if it can, and describes the roll. */
export function draw(beetles, seat, face) {
  const beetle = beetles[seat];
  const { part, count, needs } = RULES[face];
  const gains = (needs === null || beetle[needs] > 0) && (beetle[part] ?? 0) < count;
  if (gains) {
    beetle[part] = (beetle[part] ?? 0) + 1;
    beetle.size++;
  }
  return { seat, face, part: gains ? part : null, won: beetle.size === WHOLE };
}

/** One table. A win begins the next game at once. */
export class Game {
  beetles = newBeetles();
  turn = 0;

  /** Null if it is not this seat's turn. */
  roll(seat) {
    if (seat !== this.turn) return null;
    const rolled = draw(this.beetles, seat, randomFace());
    this.turn = (seat + 1) % PLAYERS;
    if (rolled.won) this.beetles = newBeetles();
    return rolled;
  }
}

/** Gives a function that makes the next seat in turn roll. */
export function inTurn(players, roll) {
  let rolls = 0;
  return () => roll(players[rolls++ % PLAYERS]);
}

export const announce = (http) => console.log(`http://127.0.0.1:${http.address().port}/`);
