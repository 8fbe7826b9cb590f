import { InvalidArgumentError } from 'commander';
import { EXIT_USAGE, Failure } from '../failure.ts';
import type { Reader } from '../value-readers.ts';
import { decode } from './decode.ts';
import { harmless, say, write } from './output.ts';

/** No person is this persistent, but `yes | beetle dice` is. */
const MOST_TRIES = 100;
/** Far beyond any answer. Without it, input with no line breaks would be read for ever. */
const LONGEST_LINE = 1_000_000;

export class EndOfInput extends Error {}

/** Asks until `read` accepts the answer. Rejects with EndOfInput when there is no more. */
export type Ask = <Value>(question: string, read: Reader<Value>) => Promise<Value>;

/** Holds a conversation on stdin and stdout, then lets go of stdin so that the program can end. */
export async function converse<Result>(talk: (ask: Ask) => Promise<Result>): Promise<Result> {
  const lines = linesOf(process.stdin);
  try {
    return await talk((question, read) => ask(lines, question, read));
  } finally {
    await lines.return();
  }
}

async function ask<Value>(
  lines: AsyncGenerator<string, void>,
  question: string,
  read: Reader<Value>,
): Promise<Value> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await write(question);
    const answer = await nextAnswer(lines);
    try {
      return read(answer);
    } catch (error) {
      if (!(error instanceof InvalidArgumentError)) throw error;
      await say(error.message);
    }
  }
  throw new Failure(`Giving up after ${MOST_TRIES} bad answers in a row.`, EXIT_USAGE);
}

/** A terminal shows what is typed. Piped answers are shown here, so the output reads the same. */
async function nextAnswer(lines: AsyncGenerator<string, void>): Promise<string> {
  const { done, value } = await lines.next();
  if (done) {
    await say('');
    throw new EndOfInput();
  }
  if (!process.stdin.isTTY || !process.stdout.isTTY) await say(harmless(value.trim()));
  return value;
}

/** The lines of a byte stream, whatever ends them. Node's readline would read only UTF-8. */
async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  let rest = '';
  let afterReturn = false;
  for await (const text of decode(chunks)) {
    const fresh: string = afterReturn ? text.replace(/^\n/, '') : text;
    if (text !== '') afterReturn = fresh.endsWith('\r');
    const lines = (rest + fresh).split(/\r*\n|\r/);
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > LONGEST_LINE) throw new Failure('An answer is far too long.', EXIT_USAGE);
  }
  if (rest !== '') yield rest;
}
