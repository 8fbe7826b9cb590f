// A club's own creature has no anatomy, so it is a rosette of its six parts. Each is a disc with
// the host's picture or label, in a rim that fills as they are won.

import { countOf, type Part, partsOf, type Rule, rowsOf } from '@beetle/engine';
import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import type { Creature, PartArt, Piece, Scene } from '../creature.ts';
import { type Pattern, patternOf } from '../patterns.ts';
import { at, ink, paint, pair } from '../pens.tsx';
import { oval } from '../shapes.ts';
import { Emblem } from './Emblem.tsx';
import { arcOf, around, FACE, RIM, rimOf, spotOf, wholeSquareFrom } from './layout.ts';
import * as own from './rosette.module.css';

type Props = Scene<Pattern>;

function jointOf(scene: Props, part: Part): string {
  const { x, y, scale } = spotOf(scene, part);
  return `translate(${x} ${y}) scale(${scale})`;
}

function disc(scene: Props, rule: Rule) {
  const isBegun = countOf(scene.parts, rule.part) > 0;
  return at(jointOf(scene, rule.part), [
    paint(oval(0, 0, RIM), own.unwon),
    isBegun && paint(oval(0, 0, FACE), classes(css.edged, own.paper)),
    <g class={isBegun ? own.won : own.awaited}>
      <Emblem rule={rule} look={scene.look} radius={FACE - 2.5} />
    </g>,
  ]);
}

const ribbons = () =>
  pair('translate(6 120) rotate(-7)', () => [
    paint('M-11 0H13V80L1 69-11 80z', classes(css.edged, css.deep)),
    paint('M1 0V60', classes(css.gleam, own.stitch)),
  ]);

/** The look's markings, in the gaps between the outer discs. */
const trimmings = ({ name, path }: Pattern) =>
  [0.1, 0.3, 0.7, 0.9].map((turn) => {
    const [x, y] = around(turn, 85);
    return paint(
      path,
      classes(css.edged, css.finest, css.bright),
      `translate(${x} ${y + 98}) scale(1.25) rotate(${name === 'stripe' ? turn * 360 : 0})`,
    );
  });

function backdrop(scene: Props, stock: readonly Part[]) {
  const { rules, parts, breed, isDrawnOn } = scene;
  const rows = rowsOf(rules).filter(({ part }) => stock.includes(part));
  const isBegun = rows.some(({ part }) => countOf(parts, part) > 0);
  return [
    !isDrawnOn && isBegun && [ribbons(), trimmings(breed)],
    rows.map((rule) => disc(scene, rule)),
  ];
}

/** One of a part is its share of the rim. It can be drawn anywhere in the square. */
const share = (piece: Piece<Pattern>, part: Part) => [
  piece.drawn
    ? ink(rimOf(piece.index, piece.count), classes(css.bright, css.finest), true)
    : ink(arcOf(piece.index, piece.count), css.limb, false),
  piece.isGuide && <path fill="none" d={wholeSquareFrom(spotOf(piece, part))} />,
];

const icon = ({ rules, look }: Props, part: Part) =>
  rowsOf(rules)
    .filter((rule) => rule.part === part)
    .map((rule) => [
      paint(oval(0, 0, 48), classes(css.edged, css.bright)),
      paint(oval(0, 0, 44), own.paper),
      <g class={own.won}>
        <Emblem rule={rule} look={look} radius={42} />
      </g>,
    ]);

const artFor = (part: Part): PartArt<Pattern> => ({
  joint: (_index, _count, scene) => jointOf(scene, part),
  draw: (piece) => share(piece, part),
  icon: (piece) => icon(piece, part),
});

export const rosette: Creature<Pattern> = {
  breedOf: patternOf,
  dance: own.dance,
  backdrop,
  layers: () => [{ transform: '', parts: partsOf('own') }],
  parts: Object.fromEntries(partsOf('own').map((part) => [part, artFor(part)])),
};
