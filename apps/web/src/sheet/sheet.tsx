// What e2e/make-sheets.js photographs, for whoever draws a creature. No part of the game loads it.
import '../ui/tokens.css';
import '../ui/base.css';
import './sheet.css';
import {
  completeParts,
  creatureOf,
  helpfulFaces,
  LOOK_COUNT,
  mapRows,
  mostOf,
  type Parts,
  RULE_SETS,
  RULES_NAMES,
  type RuleSet,
  rowsOf,
  withPart,
} from '@beetle/engine';
import { type ComponentChildren, render } from 'preact';
import { Beetle } from '../art/Beetle.tsx';
import { loadArt } from '../art/creatures.ts';
import { lookClass, lookOf } from '../art/look.ts';
import { PartIcon } from '../art/PartIcon.tsx';

const asked = new URLSearchParams(location.search).get('rules') ?? '';
const name = RULES_NAMES.find((each) => each === asked);
const rules: RuleSet = name ? RULE_SETS[name] : JSON.parse(asked);
const seats = Array.from({ length: LOOK_COUNT }, (_, index) => index + 1);

/** From nothing to the whole, one part at a time. */
function stagesFrom(parts: Parts): Parts[] {
  const [face] = helpfulFaces(rules, parts);
  return [parts, ...(face ? stagesFrom(withPart(parts, rules[face].part)) : [])];
}

const withCount = (count: number) =>
  mapRows(rules, (rule) => ({
    ...rule,
    count: Math.min(count, mostOf(creatureOf(rules), rule.part)),
  }));

const cell = (seat: number, art: ComponentChildren) => <div class={lookClass(seat)}>{art}</div>;

const figure = (seat: number, its = rules, parts = completeParts(its)) =>
  cell(seat, <Beetle still seat={seat} rules={its} parts={parts} />);

const row = (columns: number, cells: ComponentChildren, kind?: string) => (
  <section class={kind} style={{ '--columns': columns }}>
    {cells}
  </section>
);

const stages = stagesFrom({});
const everyStage = () => seats.map((seat) => stages.map((parts) => figure(seat, rules, parts)));

const icons = (seat: number) =>
  rowsOf(rules).map(({ part }) =>
    cell(seat, <PartIcon rules={rules} part={part} look={lookOf(seat)} />),
  );

await loadArt(rules);
render(
  <div id="sheet">
    {row(
      6,
      seats.map((seat) => figure(seat)),
    )}
    {row(
      12,
      seats.map((seat) => figure(seat)),
      'grey',
    )}
    {row(
      8,
      [1, 2, 3, 4, 5, 6, 7, 8].map((count) => figure(count, withCount(count))),
    )}
    {row(stages.length, everyStage())}
    {row(18, [1, 3, 5].map(icons))}
    {row(3 * stages.length, everyStage())}
  </div>,
  document.body,
);
