import { EXIT_USAGE, Failure } from '../failure.ts';
import { decode } from './decode.ts';

/** Far beyond any answer. Without it, input with no line breaks would be read for ever. */
const LONGEST_LINE = 1_000_000;

/** The lines of a byte stream, whatever ends them. Node's readline would read only UTF-8. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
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
