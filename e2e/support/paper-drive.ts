import { owedIn } from '@beetle/engine';

/** A drive with everyone on paper, in the seats 1, 2, 3 and so on. */
export async function paperDrive(party, names: string[], settings = {}) {
  const room = await party({ kind: 'drive', ...settings });
  await room.order({ type: 'add-paper', names });
  /** Plays a game that `winner` wins, and hands in each card for which `pointsOf` has a number. */
  async function play(winner: number, pointsOf: (seat: number) => number | undefined) {
    await room.order({ type: 'start' });
    const game = room.game().number;
    await room.order({ type: 'call', game, seat: winner });
    const cards = owedIn(room.host.view.state).map((seat) => ({ seat, points: pointsOf(seat) }));
    const handedIn = cards.filter(({ points }) => points !== undefined);
    await Promise.all(handedIn.map((card) => room.order({ type: 'score', game, ...card })));
  }
  return { ...room, play };
}
