// The simulator against a plain C loop, and its memory as the number of games grows.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { mapRows, OddsTable, partsOf, RULE_SETS } from '@beetle/engine';
import { findProgram } from '../../scripts/lib/find-program.js';
import { BENCH, CACHE } from '../../scripts/lib/workspace.js';
import { judge, median, spread } from '../lib/figures.ts';
import { PROGRAM } from '../lib/program.ts';

const GAMES = '2000000';
const SEED = '1';
const RUNS = 5;
/** A reader that takes at most 64 KiB this often is several times slower than the simulator. */
const SLOW_READ_MS = 8;
const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

function compileBaseline() {
  const compiler = findProgram({ setting: 'CC', names: ['cc', 'gcc', 'clang'] });
  if (!compiler) throw new Error('This benchmark needs a C compiler and glibc. Install gcc.');
  mkdirSync(CACHE, { recursive: true });
  const program = join(CACHE, 'baseline');
  const source = join(BENCH, 'simulate', 'baseline.c');
  execFileSync(compiler, ['-O2', '-o', program, source]);
  return program;
}

function timed(program: string, args: string[]) {
  const start = performance.now();
  const { wins } = JSON.parse(execFileSync(program, args, { encoding: 'utf8' }));
  return { seconds: (performance.now() - start) / 1000, wins: String(wins) };
}

function compareWithC() {
  const baseline = compileBaseline();
  const args = [PROGRAM, 'simulate', '--games', GAMES, '--seed', SEED, '--json'];
  const runs = Array.from({ length: RUNS }, () => {
    const [c, ours] = [timed(baseline, [GAMES, SEED]), timed(process.execPath, args)];
    if (c.wins !== ours.wins) throw new Error(`C won ${c.wins}, but we won ${ours.wins}.`);
    return { c: c.seconds, ours: ours.seconds, wins: c.wins };
  });
  const [c, ours] = [runs.map((run) => run.c), runs.map((run) => run.ours)];
  console.log(`${GAMES} four-player games; wins by seat from both: ${runs[0]?.wins}`);
  console.log(`C at -O2: ${spread(c, 2)} s\nbeetle simulate: ${spread(ours, 2)} s`);
  judge('time against C', median(ours) / median(c), { most: 0.6 });
}

async function peakMiB(games: number, format: string) {
  const args = [PROGRAM, 'simulate', '--games', String(games), '--seed', SEED, format];
  const child = spawn(process.execPath, ['--import', REPORT_PEAK, ...args]);
  const peak = text(child.stderr);
  for await (const _ of child.stdout) await sleep(SLOW_READ_MS);
  return Number(await peak) / 1024;
}

/** Six parts of 8, in three pairs of which one waits for the other, have about the most states. */
function largestOdds(): void {
  const rules = mapRows(RULE_SETS.classic, (_, face) => ({
    part: `own${face}`,
    count: 8,
    needs: face % 2 ? null : (partsOf('own')[face - 2] ?? null),
  }));
  const began = performance.now();
  new OddsTable({ ...rules, creature: 'own' }).oddsOf(Array(12).fill({}));
  judge('the odds of the largest house rules, from cold, ms', performance.now() - began, {
    most: 100,
  });
}

largestOdds();
compareWithC();
for (const format of ['--json', '--csv']) {
  const [few, many] = [await peakMiB(1e6, format), await peakMiB(1e7, format)];
  console.log(
    `Peak memory, ${format}: ${few.toFixed(0)} MiB for 1M games, ${many.toFixed(0)} for 10M`,
  );
  judge(`growth with ${format}`, many / few, { most: 1.25 });
}
