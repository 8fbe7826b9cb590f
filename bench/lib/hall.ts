import { type Connection, randomKey } from '@beetle/client';
import { MAX_POINTS, playerOf, RULE_SETS, readyAt, rowsOf, SQUARE, tablesIn } from '@beetle/engine';
import type { Store } from '@beetle/runtime';
import { History } from './history.ts';

/** Players press within this long of being allowed to, which spreads the rolls as people do. */
const REACTION_MS = 400;

export const DRIVE = 'DRIVE1';

/** Stores a drive that has had some of its games. The first token is the host's, who also plays. */
export async function storeDrive(store: Store, players: number, games: number, played: number) {
  const tokens = Array.from({ length: players }, () => randomKey());
  const commits = await new History(store, DRIVE, { kind: 'drive', games }, tokens).play(played);
  await store.close();
  return { tokens, commits };
}

/** Stores drives of 200 in whose every game everyone has made the largest drawings. */
export async function storeDrawnDrives(
  store: Store,
  codes: readonly string[],
  games: number,
  drawn: 'every part' | 'one part',
): Promise<void> {
  const points = Array.from({ length: MAX_POINTS * 2 }, (_, n) => SQUARE - ((n * n) % 899));
  const parts = rowsOf(RULE_SETS.classic).flatMap(({ part, count }) =>
    Array.from({ length: count }, (_, index) => ({
      part,
      index,
      strokes: [{ colour: 0, points }],
    })),
  );
  const tokens = Array.from({ length: 200 }, () => randomKey());
  const history = new History(store, DRIVE, { kind: 'drive', games, drawing: true }, tokens);
  history.draw(games, drawn === 'every part' ? parts : parts.slice(0, 1));
  for (const code of codes) await history.storeAs(code);
  await store.close();
}

/** Rolls whenever the seat may, and reports how long each roll took to show. */
export function keepRolling(player: Connection, onShown: (ms: number) => void): void {
  let planned = '';
  player.subscribe(({ state, you: { seats } }) => {
    if (state?.kind !== 'drive' || !state.game) return;
    const table = tablesIn(state).find(({ turn }) => turn === seats[0]);
    const own = table && playerOf(table, seats[0] ?? 0);
    const game = state.game.number;
    if (!own || planned === `${game} ${own.rolls}`) return;
    planned = `${game} ${own.rolls}`;
    const wait = Math.max(0, readyAt(own, state.settings.pace) - Date.now());
    const press = async () => {
      const pressed = performance.now();
      const { ok } = await player.send({ type: 'roll', seat: own.seat, game, n: own.rolls });
      if (ok) onShown(performance.now() - pressed);
    };
    setTimeout(() => void press(), wait + 2 + Math.random() * REACTION_MS).unref();
  });
}
