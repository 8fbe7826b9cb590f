import { MAX_PLAYERS, MAX_SEED } from '@beetle/engine';
import { DEFAULT_PLAYERS } from '@beetle/library/internal';
import { Option } from 'commander';
import { readPlayers, readSeed, readText } from './value-readers.ts';

// Flags that more than one command takes.

export const seedFlag = (): Option =>
  new Option('--seed <number>', `0 to ${MAX_SEED}, for the same dice every time`).argParser(
    readSeed,
  );

export const playersFlag = (): Option =>
  new Option('--players <number>', `1 to ${MAX_PLAYERS} (default: ${DEFAULT_PLAYERS})`).argParser(
    readPlayers,
  );

export const dataFlag = (): Option =>
  new Option('--data <folder>', 'where games are kept, if not in your user data folder')
    .env('BEETLE_DATA')
    .argParser(readText);

/** The end of a command's help. */
export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
