import { type BaseState, type Cell, labelOf, rulesOf, type SeatId, sizeOf } from '@beetle/engine';
import { framesOf } from '../../play/odds/frames.ts';
import { type GameRecord, isDrive, rollsOf, seatingOf } from '../../play/record.ts';
import { nameOf } from '../../room/Name.tsx';

const HEADINGS = 'game table roll seat name turn face part parts by chance'.split(' ');
const CHANCE_DIGITS = 6;

/** Headings, then a row for each roll at every table. `parts` and `chance` are the roller's, just after it. */
export function gameRows(record: GameRecord, state: BaseState): Cell[][] {
  const { game, parts: head, rollAgain } = record.started;
  const rules = rulesOf(record.started);
  const frames = isDrive(record) ? [] : framesOf(record);
  const places = seatingOf(record).flatMap((seats, index) =>
    seats.map((seat) => [seat, { table: index + 1, turn: 1, parts: sizeOf(head) }] as const),
  );
  const tallies = new Map<SeatId, { table: number; turn: number; parts: number }>(places);
  const rows = rollsOf(record).flatMap(({ seat, face, part, by }, index): Cell[][] => {
    const tally = tallies.get(seat);
    if (!tally) return [];
    if (part) tally.parts++;
    const exact = frames[index + 1]?.chances?.get(seat);
    const chance = exact === undefined ? null : Number(exact.toFixed(CHANCE_DIGITS));
    const who = [seat, nameOf(state, seat), tally.turn];
    if (!(rollAgain && part)) tally.turn++;
    return [
      [
        game,
        tally.table,
        index + 1,
        ...who,
        face,
        part && labelOf(rules, part),
        tally.parts,
        by ?? null,
        chance,
      ],
    ];
  });
  return [HEADINGS, ...rows];
}
