import { checkName } from '@beetle/engine';
import { namesIn, randomSeed } from '@beetle/library/internal';
import { type Command, Option } from 'commander';
import { EXIT_USAGE, Failure } from '../failure.ts';
import { examples, playersFlag, seedFlag } from '../flags.ts';
import { type RulesFlags, rollAgainFlag, rulesFlag, termsFrom } from '../rules.ts';
import { listMany, tallyMany } from '../simulate/many.ts';
import { playOne } from '../simulate/one.ts';
import { askForRest } from '../simulate/questions.ts';
import { counted } from '../terminal/columns.ts';
import { complain } from '../terminal/output.ts';
import { LIST_MARK, readName, readNames, wholeNumber } from '../value-readers.ts';

const MAX_GAMES = 1e12;

const readList = (typed: string) => ({ typed, names: readNames(typed) });

interface Flags extends RulesFlags {
  readonly seed?: number;
  readonly players?: number;
  readonly names?: ReturnType<typeof readList>;
  readonly games?: number;
  readonly log?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const EXAMPLES = examples(
  'beetle simulate',
  'beetle simulate --seed 0 --names Ann,Bob,Cy,Di --log',
  'beetle simulate --games 1000000 --players 6 --rules quick',
  'beetle simulate --games 1000 --seed 42 --csv > games.csv',
);

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('play one game of Beetle, or millions')
    .addOption(seedFlag())
    .addOption(playersFlag())
    .option('--names <list>', 'the players in order, with commas between them', readList)
    .addOption(rulesFlag())
    .addOption(rollAgainFlag())
    .option('--games <number>', 'play this many and add them up', wholeNumber(1, MAX_GAMES))
    .addOption(new Option('--log', 'show each roll of one game, on stderr').conflicts('games'))
    .option('--json', 'ask nothing, and print JSON')
    .addOption(new Option('--csv', 'with --games, print a row for each game').conflicts('json'))
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const { games, json = false, csv } = flags;
  if (csv && games === undefined) throw new Failure('--csv needs --games.', EXIT_USAGE);
  const [names, terms] = [namesGiven(flags), await termsFrom(flags)];
  if (games === undefined && !json) {
    return playOne({ ...terms, ...(await askForRest(flags.seed, names)) }, flags);
  }
  const game = { ...terms, seed: flags.seed ?? randomSeed(), names: names ?? namesIn({}) };
  if (games === undefined) return playOne(game, flags);
  if (!csv) return tallyMany(game, games, json);
  if (flags.seed === undefined) process.stderr.write(`Seed: ${game.seed}\n`);
  return listMany(game, games);
}

function namesGiven({ players, names: list }: Flags): string[] | undefined {
  const isOneName = players === 1 && list && !list.typed.includes(',') && checkName(list.typed).ok;
  const names = isOneName ? [readName(list.typed)] : list?.names;
  if (names && players && names.length !== players) {
    const given = counted(names.length, 'name');
    throw new Failure(`--players is ${players}, but --names gives ${given}.`, EXIT_USAGE);
  }
  if (names && !players) queryNames(names);
  return names || players ? namesIn({ players, names }) : undefined;
}

/** A name may hold a space or a semicolon, so this only warns. PowerShell can turn A,B into "A B". */
function queryNames(names: readonly string[]): void {
  const isList = (name: string) => LIST_MARK.test(name) || (names.length === 1 && /\s/.test(name));
  const doubtful = names.find(isList);
  if (doubtful) complain(`Taking “${doubtful}” as one player. For several, write --names "A,B,C".`);
}
