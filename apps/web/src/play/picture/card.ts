import type { RuleSet } from '@beetle/engine';
import { h } from 'preact';
import { loadArt } from '../../art/creatures.ts';
import type { Sketch } from '../../art/Figure.tsx';
import { MOTIFS } from '../../art/shapes.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { common } from '../../i18n/compiled/common.ts';
import { LIGHT, letter, paperOf } from './paper.ts';
import { offstage, type Pen, trace } from './trace.ts';

export interface Keepsake {
  readonly rules: RuleSet;
  readonly seat: number;
  readonly name: string;
  readonly caption: string;
  readonly sketch: Sketch | undefined;
}

const WIDTH = 1080;
const HEIGHT = 1350;
const MIDDLE = WIDTH / 2;
/** Cut by hand, so no two corners match. */
const CARD =
  'M112 62 972 54Q1022 54 1023 106L1027 1228Q1027 1282 970 1283L108 1289Q58 1289 57 1236L54 120Q54 62 112 62z';
const HALO = { y: 590, radius: 385 };
const BEETLE_SIZE = 760;
const TEXT_WIDTH = 860;
const STARS = [
  [150, 250, 3.6],
  [232, 196, 1.9],
  [925, 275, 2.8],
  [130, 860, 2.2],
  [945, 850, 3.4],
  [880, 940, 1.8],
] as const;

/** A finished beetle on its score card. */
export async function drawCard({ name, caption, ...beetle }: Keepsake): Promise<HTMLCanvasElement> {
  await loadArt(beetle.rules);
  const pen = paperOf(WIDTH, HEIGHT);
  drawBorder(pen);
  offstage(h(WholeBeetle, { ...beetle, still: true }), (svg) => {
    const style = getComputedStyle(svg);
    const token = (property: string) => style.getPropertyValue(property).trim();
    drawHalo(pen, token('--player-tint-light'), token('--player'));
    trace(pen, svg, MIDDLE - BEETLE_SIZE / 2, HALO.y - BEETLE_SIZE / 2, BEETLE_SIZE);
    const line = { x: MIDDLE, width: TEXT_WIDTH, family: token('--font-display') };
    letter(pen, common.product, { ...line, y: 135, size: 54, colour: LIGHT.ink });
    letter(pen, name, { ...line, y: 1078, size: 112, colour: token('--player-ink-light') });
    letter(pen, caption, { ...line, y: 1212, size: 44, colour: LIGHT.soft });
  });
  return pen.canvas;
}

function drawBorder(pen: Pen): void {
  const card = new Path2D(CARD);
  pen.fillStyle = LIGHT.card;
  pen.fill(card);
  pen.strokeStyle = LIGHT.ink;
  pen.lineWidth = 7;
  pen.stroke(card);
  pen.strokeStyle = LIGHT.line;
  pen.lineWidth = 5;
  pen.stroke(new Path2D('M130 1162Q540 1152 950 1160'));
}

function drawHalo(pen: Pen, tint: string, colour: string): void {
  pen.fillStyle = tint;
  pen.arc(MIDDLE, HALO.y, HALO.radius, 0, 2 * Math.PI);
  pen.fill();
  pen.fillStyle = colour;
  for (const [x, y, scale] of STARS) {
    const star = new Path2D();
    star.addPath(new Path2D(MOTIFS.star), new DOMMatrix().translate(x, y).scale(scale).rotate(x));
    pen.fill(star);
  }
}
