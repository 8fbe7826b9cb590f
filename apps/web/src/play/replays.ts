import { playsBeetle, type RoomState } from '@beetle/engine';

/** The games that have ended, less those of a drive that were all on paper and so have no rolls to show. */
export function gamesToReplay(state: RoomState): number[] {
  if (!playsBeetle(state) || !state.game) return [];
  const ended = state.game.number - Number(state.phase === 'playing');
  const games = Array.from({ length: ended }, (_, index) => index + 1);
  if (state.kind !== 'drive') return games;
  return games.filter((game) => {
    const { scores = {}, paper } = state.results[game - 1] ?? {};
    return !paper || Object.keys(scores).some((seat) => !(seat in paper.cards));
  });
}
