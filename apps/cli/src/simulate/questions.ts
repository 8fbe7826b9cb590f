import { DEFAULT_PLAYERS, namesIn, randomSeed } from '@beetle/library/internal';
import { EXIT_USAGE, Failure } from '../failure.ts';
import { complain, say } from '../terminal/output.ts';
import { type Ask, converse, EndOfInput } from '../terminal/prompter.ts';
import { LIST_MARK, orElse, readName, readPlayers, readSeed } from '../value-readers.ts';

/** Asks for whichever of the seed and the names is missing. */
export function askForRest(seed: number | undefined, names: readonly string[] | undefined) {
  return converse(async (ask) => ({
    seed: seed ?? (await askSeed(ask)),
    names: names ?? (await askNames(ask)),
  })).catch((error: unknown) => {
    if (!(error instanceof EndOfInput)) throw error;
    const advice = 'Answer every question, or give --seed with --players or --names.';
    throw new Failure(`The input ended before the game was set up. ${advice}`, EXIT_USAGE);
  });
}

async function askSeed(ask: Ask): Promise<number> {
  const typed = await ask('Seed (empty for a random one): ', orElse<number | null>(readSeed, null));
  const seed = typed ?? randomSeed();
  if (typed === null) await say(`Seed: ${seed}`);
  return seed;
}

async function askNames(ask: Ask): Promise<string[]> {
  const question = `Number of players (empty for ${DEFAULT_PLAYERS}): `;
  const players = await ask(question, orElse(readPlayers, DEFAULT_PLAYERS));
  const names: string[] = [];
  for (const [index, fallback] of namesIn({ players }).entries()) {
    const name = await ask(`Name of player ${index + 1}: `, readName);
    if (name.includes(',') || LIST_MARK.test(name)) {
      complain(`Taking “${name}” as one player. Each name is asked for in turn.`);
    }
    names.push(name || fallback);
  }
  return names;
}
