import { sumOf } from '../../dice/set.ts';
import type { RoomEvent, SeatId } from '../../room/messages.ts';
import { personOf, type Seat } from '../../room/state.ts';
import { csvFile } from '../../text/csv.ts';
import { seatsIn } from './cups.ts';
import type { Wrote } from './messages.ts';
import type { DiceSettings, DiceState, PadEntry, PadRow, Points, ScorePad } from './state.ts';

export const MAX_PAD_ROWS = 100;
/** Either way from 0. A whole column of these still adds up exactly. */
export const MAX_PAD_POINTS = 999_999_999;
/** How far back undoing goes. */
const ENTRIES_KEPT = 40;

const USUAL_ROWS = [
  'Ones',
  'Twos',
  'Threes',
  'Fours',
  'Fives',
  'Sixes',
  'Three of a kind',
  'Four of a kind',
  'Full house',
  'Small straight',
  'Large straight',
  'Five of a kind',
  'Chance',
];

const BLANK_ROW: PadRow = { label: '', points: {} };

export const freshPad = (kind: DiceSettings['pad']): ScorePad => ({
  rows:
    kind === 'five-dice' ? USUAL_ROWS.map((label, usual) => ({ label, usual, points: {} })) : [],
});

/** Every seat with points on a pad, even one that has since gone. */
export const scorersOn = ({ rows }: ScorePad): SeatId[] =>
  seatsIn(Object.assign({}, ...rows.map(({ points }) => points)));

export const hasScores = (pad: ScorePad): boolean => scorersOn(pad).length > 0;

/** Points stay with the seat that they were written for, so that a hand-back can be undone. */
const isOwnedBy = (state: DiceState, owner: SeatId, seat: SeatId): boolean =>
  seat === owner || personOf(state, seat)?.id === owner;

/** What a row has for a player, who after a hand-back may have had several seats. */
function shareOf(state: DiceState, { points }: PadRow, owner: SeatId): Points {
  return Object.fromEntries(
    Object.entries(points).filter(([seat]) => isOwnedBy(state, owner, Number(seat))),
  );
}

/** Null for an empty box. */
export function pointsAt(state: DiceState, row: PadRow | undefined, seat: SeatId): number | null {
  const share = Object.values(shareOf(state, row ?? BLANK_ROW, seat));
  return share.length > 0 ? sumOf(share) : null;
}

export const padTotal = (state: DiceState, seat: SeatId): number =>
  sumOf(state.pad.rows.map((row) => pointsAt(state, row, seat) ?? 0));

/** Everyone seated, and then anyone who left with points. */
export function padColumns(state: DiceState): Seat[] {
  const scorers = scorersOn(state.pad).map((seat) => personOf(state, seat)?.id);
  return [...state.seats, ...state.left.filter(({ id }) => scorers.includes(id))];
}

/** Whether something has since been written in an entry's box, and not undone. */
export function isWrittenOver(state: DiceState, { n, row, seat, was }: PadEntry): boolean {
  const people = [seat, ...seatsIn(was)].map((id) => personOf(state, id)?.id ?? id);
  const isInBox = (other: PadEntry) =>
    [other.seat, ...seatsIn(other.was)].some((id) => people.some((p) => isOwnedBy(state, p, id)));
  return state.entries.some((later) => later.n > n && later.row === row && isInBox(later));
}

/** The pad as a file for a spreadsheet. A page passes its own words for the usual rows. */
export function padCsv(state: DiceState, labelOf = ({ label }: PadRow) => label): string {
  const columns = padColumns(state);
  return csvFile([
    ['Row', ...columns.map(({ name }) => name)],
    ...state.pad.rows.map((row, index) => [
      labelOf(row) || index + 1,
      ...columns.map(({ id }) => pointsAt(state, row, id)),
    ]),
    ['Total', ...columns.map(({ id }) => padTotal(state, id))],
  ]);
}

export function evolvePad(state: DiceState, event: RoomEvent): DiceState {
  switch (event.type) {
    case 'wrote':
      return withEntry(state, event);
    case 'write-undone':
      return withoutEntry(state, event.entry);
    case 'row-named':
      return withRow(state, event.row, ({ points }) => ({ label: event.label, points }));
    case 'pad-cleared': {
      // A pad with no rows is one that nobody has asked for.
      const [first = BLANK_ROW, ...rest] = isOfKind(state.pad, state.settings.pad)
        ? emptied(state.pad.rows)
        : rowsAs(state.pad, state.settings.pad);
      return withSheet(state, [first, ...rest]);
    }
    case 'pad-swapped':
      return state.formerPad
        ? withSheet({ ...state, formerPad: null }, state.formerPad.rows)
        : state;
    default:
      return state;
  }
}

/** Another kind of pad is a fresh sheet. */
export const withPadKind = (state: DiceState, kind: DiceSettings['pad']): DiceState =>
  kind === state.settings.pad ? state : withSheet(state, rowsAs(state.pad, kind));

/** The empty rows of a kind of pad, and then those that people named. */
function rowsAs({ rows }: ScorePad, kind: DiceSettings['pad']): PadRow[] {
  const own = rows.filter(({ label, usual }) => label && usual === undefined);
  return [...freshPad(kind).rows, ...emptied(own)].slice(0, MAX_PAD_ROWS);
}

/** A sheet that was brought back may be another game's. People may rename all the usual rows. */
function isOfKind({ rows }: ScorePad, kind: DiceSettings['pad']): boolean {
  const hasUsual = rows.some(({ usual }) => usual !== undefined);
  return kind === 'plain' ? !hasUsual : hasUsual || emptied(rows).length >= USUAL_ROWS.length;
}

/** The same rows with no points, as far as the last that has a name. */
function emptied(rows: readonly PadRow[]): PadRow[] {
  const end = rows.map(({ label }) => label !== '').lastIndexOf(true) + 1;
  return rows.slice(0, end).map((row) => ({ ...row, points: {} }));
}

/** A sheet with no scores never displaces one that has some. */
const withSheet = (state: DiceState, rows: readonly PadRow[]): DiceState => ({
  ...state,
  pad: { rows },
  formerPad: hasScores(state.pad) ? state.pad : state.formerPad,
  sheet: state.sheet + 1,
  entries: [],
});

/** Changes a row, and first makes it and any before it that are missing. */
function withRow(state: DiceState, index: number, change: (row: PadRow) => PadRow): DiceState {
  const length = Math.max(state.pad.rows.length, index + 1);
  const rows = Array.from({ length }, (_, at) => state.pad.rows[at] ?? BLANK_ROW);
  return { ...state, pad: { rows: rows.map((row, at) => (at === index ? change(row) : row)) } };
}

/** Takes some seats' points out of a row, and puts others in. */
const withPoints = (state: DiceState, index: number, out: readonly SeatId[], more: Points) =>
  withRow(state, index, (row) => {
    const kept = Object.entries(row.points).filter(([seat]) => !out.includes(Number(seat)));
    return { ...row, points: { ...Object.fromEntries(kept), ...more } };
  });

function withEntry(state: DiceState, { seat, row, points, by }: Wrote): DiceState {
  const was = shareOf(state, state.pad.rows[row] ?? BLANK_ROW, seat);
  const entry = { n: state.writes, seat, row, points, by, was };
  return {
    ...withPoints(state, row, seatsIn(was), points === null ? {} : { [seat]: points }),
    entries: [entry, ...state.entries.slice(0, ENTRIES_KEPT - 1)],
    writes: state.writes + 1,
  };
}

function withoutEntry(state: DiceState, n: number): DiceState {
  const entry = state.entries.find((each) => each.n === n);
  if (!entry) return state;
  const entries = state.entries.filter((each) => each !== entry);
  return { ...withPoints(state, entry.row, [entry.seat], entry.was), entries };
}
