import { median, spread } from './figures.ts';

const RUNS = Number(process.env.BEETLE_BENCH_RUNS || 3);

/** The standard workload. */
export const ROOMS = 250;
export const ROLLS_PER_SECOND = 1000;
/** Long enough for the compiler to settle. */
export const WARM_UP_S = 5;

/**
 * Tries each entrant several times, taking turns so that a slow minute is shared out. Prints a table
 * of medians with their ranges, and returns a way to look a median up.
 */
export async function compare<Entrant extends { readonly name: string }, Figure extends string>(
  entrants: readonly Entrant[],
  trial: (entrant: Entrant) => Promise<Record<Figure, number>>,
): Promise<(entrant: Entrant, figure: Figure) => number> {
  const results: { entrant: Entrant; figures: Record<Figure, number> }[] = [];
  for (let run = 0; run < RUNS; run++) {
    for (const entrant of entrants) results.push({ entrant, figures: await trial(entrant) });
  }
  const samples = (entrant: Entrant, figure: Figure) =>
    results.filter((result) => result.entrant === entrant).map(({ figures }) => figures[figure]);
  const figures = Object.keys(results[0]?.figures ?? {}) as Figure[];
  const cell = (values: number[]) => spread(values, median(values) < 100 ? 1 : 0);
  const rows = entrants.map((each) => [
    each.name,
    ...figures.map((figure) => cell(samples(each, figure))),
  ]);
  const lines = [['', ...figures], ['---', ...figures.map(() => '---')], ...rows];
  console.log(`${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
  return (entrant, figure) => median(samples(entrant, figure));
}
