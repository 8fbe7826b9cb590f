import { h } from 'preact';
import { loadArt } from '../../art/creatures.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import type { Keepsake } from './card.ts';
import { LIGHT, letter, paperOf } from './paper.ts';
import { offstage, type Pen, trace } from './trace.ts';

export interface Snapshot extends Pick<Keepsake, 'rules' | 'seat' | 'sketch'> {
  readonly title: string;
  readonly byline?: string;
  readonly medals: readonly string[];
}

interface Row {
  readonly heading: string;
  /** With none, the row is only its heading. */
  readonly snapshots: readonly Snapshot[];
}

/** One game's group picture, or a whole album. */
export interface Sheet {
  readonly title: string;
  readonly date: string;
  readonly rows: readonly Row[];
}

const CELL = { width: 520, height: 700 };
const BEETLE_SIZE = 440;
const MARGIN = 60;
const TOP = 220;
const HEADING = 100;
/** Safari gives no larger canvas, by area or along one side. */
const MOST_PIXELS = 16e6;
const LONGEST_SIDE = 16_000;
/** How long it paints before the page gets a turn. The browser then takes as long again. */
const SLICE_MS = 20;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** One row is as near to a square as it can be. Many keep to four across, until that would be a ribbon. */
function columnsFor(rows: readonly Row[]): number {
  const counts = rows.map(({ snapshots }) => snapshots.length);
  const [all, most] = [counts.reduce((sum, count) => sum + count, 0), Math.max(...counts)];
  const square = Math.ceil(Math.sqrt(all));
  return Math.max(2, Math.min(most, Math.max(square, rows.length > 1 ? 4 : all === 3 ? 3 : 0)));
}

/** Where the top middle of each heading and snapshot goes, and how large that makes the sheet. */
function layOut(rows: readonly Row[]) {
  const columns = columnsFor(rows);
  const width = columns * CELL.width + 2 * MARGIN;
  let bottom = TOP;
  const placed = rows.map(({ heading, snapshots }) => {
    const y = bottom;
    bottom += HEADING + Math.ceil(snapshots.length / columns) * CELL.height;
    const cells = snapshots.map((snapshot, index) => {
      const line = Math.floor(index / columns);
      const inLine = Math.min(columns, snapshots.length - line * columns);
      const x = width / 2 + ((index % columns) - (inLine - 1) / 2) * CELL.width;
      return { snapshot, x, y: y + HEADING + line * CELL.height };
    });
    return { heading, y, cells };
  });
  return { width, height: bottom + MARGIN, placed };
}

/** Rows of beetles under their headings. A long album is painted smaller, to fit one canvas. */
export async function drawSheet({ title, date, rows }: Sheet): Promise<HTMLCanvasElement> {
  const { width, height, placed } = layOut(rows);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / height);
  // Making so large a canvas is a task in itself.
  await nextTask();
  const pen = paperOf(width * scale, height * scale);
  await nextTask();
  pen.scale(scale, scale);
  const family = getComputedStyle(document.body).getPropertyValue('--font-display');
  const line = { x: width / 2, width: width - 2 * MARGIN, family, colour: LIGHT.ink };
  letter(pen, title, { ...line, y: 100, size: 88 });
  letter(pen, date, { ...line, y: 180, size: 44, colour: LIGHT.soft });
  for (const { heading, y } of placed) letter(pen, heading, { ...line, y: y + 50, size: 54 });
  let since = performance.now();
  for (const { snapshot, x, y } of placed.flatMap(({ cells }) => cells)) {
    await loadArt(snapshot.rules);
    drawSnapshot(pen, snapshot, x, y, family);
    if (performance.now() - since < SLICE_MS) continue;
    await nextTask();
    since = performance.now();
  }
  return pen.canvas;
}

function drawSnapshot(pen: Pen, snapshot: Snapshot, x: number, y: number, family: string): void {
  const { title, byline, medals, ...beetle } = snapshot;
  const [left, line] = [x - BEETLE_SIZE / 2, { x, width: BEETLE_SIZE, family }];
  pen.fillStyle = LIGHT.line;
  pen.fillRect(left - 14, y + 8, BEETLE_SIZE + 40, CELL.height - 40);
  pen.fillStyle = LIGHT.card;
  pen.fillRect(left - 20, y, BEETLE_SIZE + 40, CELL.height - 40);
  offstage(h(WholeBeetle, { ...beetle, still: true }), (svg) => {
    const token = (property: string) => getComputedStyle(svg).getPropertyValue(property).trim();
    pen.fillStyle = token('--player-tint-light');
    pen.fillRect(left, y + 20, BEETLE_SIZE, BEETLE_SIZE);
    trace(pen, svg, left + 10, y + 30, BEETLE_SIZE - 20);
    letter(pen, title, { ...line, y: y + 505, size: 54, colour: token('--player-ink-light') });
  });
  if (byline) letter(pen, byline, { ...line, y: y + 556, size: 34, colour: LIGHT.soft });
  if (medals.length === 0) return;
  pen.fillStyle = LIGHT.gold;
  pen.fillRect(left, y + 588, BEETLE_SIZE, 54);
  letter(pen, medals.join(' · '), { ...line, y: y + 617, size: 36, colour: LIGHT.ink });
}
