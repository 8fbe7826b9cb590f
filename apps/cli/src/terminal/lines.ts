import { EXIT_USAGE, Failure } from '../failure.ts';

/** Far beyond any answer. Without it, input with no line breaks would be read for ever. */
const LONGEST_LINE = 1_000_000;

/**
 * The lines of a byte stream, whatever ends them. Node's readline is not used because it reads only
 * UTF-8, and PowerShell and Notepad save UTF-16.
 */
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

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    // Neither of these bytes occurs in UTF-8, so the first of a byte order mark is enough.
    decoder ??= new TextDecoder(
      chunk[0] === 0xff ? 'utf-16le' : chunk[0] === 0xfe ? 'utf-16be' : 'utf-8',
    );
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? '';
}
