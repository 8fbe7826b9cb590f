import { isBiased, type Odds, sumOf, type Tally } from '@beetle/engine';
import { inWords } from '../rules.ts';
import { columns, counted, grouped } from '../terminal/columns.ts';
import { paint } from '../terminal/output.ts';
import type { Game } from './one.ts';

const MOST_ROWS = 20;
const BAR_WIDTH = 40;
/** Longer games than all but this share get one row between them. */
const TAIL = 0.002;

const BIAS_NOTE =
  'With three players, this die (glibc’s rand) costs seat 1 up to a point of its share. A seed above 4294967295, or none, does not.';

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** Wins by seat and a histogram of turns, each beside its exact figure. */
export const report = ({ names, seed, ...terms }: Game, tally: Tally, exact: Odds): string[] => [
  `${counted(tally.games, 'game')}, ${counted(names.length, 'player')}, ${inWords(terms)}, seed ${seed}`,
  '',
  ...winsBySeat(names, tally, exact),
  '',
  ...histogram(tally, exact),
  '',
  `Mean turns: ${tally.meanTurns.toFixed(3)} (exact: ${exact.meanTurns.toFixed(3)})`,
  ...(isBiased(seed, names.length, terms.rollAgain) ? [BIAS_NOTE] : []),
];

// Names come last, where their width and direction cannot disturb the figures.
const winsBySeat = (names: readonly string[], { wins, games }: Tally, { chances }: Odds) =>
  columns(
    ['Seat', 'Wins', 'Share', 'Exact'],
    wins.map((count, seat) => [
      String(seat + 1),
      grouped(count),
      percent(count / games),
      percent(chances[seat] ?? 0),
      names[seat] ?? '',
    ]),
  );

function histogram({ turns, games }: Tally, exact: Odds): string[] {
  const bins = binsOf(exact.turns).map(({ label, from, to }) => ({
    label,
    count: sumOf(turns.slice(from, to)),
    chance: sumOf(exact.turns.slice(from, to)),
  }));
  const tallest = Math.max(...bins.map(({ count }) => count));
  const bar = (count: number) => '█'.repeat(Math.round((BAR_WIDTH * count) / tallest));
  return columns(
    ['Turns', 'Games', 'Share', 'Exact'],
    bins.map(({ label, count, chance }) => [
      label,
      grouped(count),
      percent(count / games),
      percent(chance),
      bar(count) && paint('green', bar(count)),
    ]),
  );
}

/** Equal ranges from the shortest game possible, then one for all the rest. */
function binsOf(chances: readonly number[]) {
  const first = chances.findIndex((chance) => chance > 0);
  const end = chances.findIndex((_, turns) => sumOf(chances.slice(turns)) < TAIL);
  const width = Math.ceil((end - first) / (MOST_ROWS - 1));
  const bins = [];
  let from = first;
  for (; from < end; from += width) {
    bins.push({
      label: width === 1 ? `${from}` : `${from}-${from + width - 1}`,
      from,
      to: from + width,
    });
  }
  return [...bins, { label: `${from}+`, from, to: Number.POSITIVE_INFINITY }];
}
