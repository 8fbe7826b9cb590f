import { createReadStream } from 'node:fs';
import { decode } from '../terminal/decode.ts';

/** A transcript is checked in memory. */
const MAX_MIB = 160;
const TIMEOUT_MS = 60_000;
const PAGE_OF_ROOM = /^(.*)\/r\/([^/]+)(\/.*)?$/;

const SYSTEM_REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder.',
  EACCES: 'This user may not read it.',
  ECONNREFUSED: 'No server is answering there.',
  ENOTFOUND: 'There is no such host.',
};

/** The text of a file, of stdin or of a room's transcript. Rejects with the reason in a sentence. */
export async function readSource(source: string): Promise<string> {
  try {
    let text = '';
    for await (const part of decode(capped(await open(source)))) text += part;
    return text;
  } catch (error) {
    const { code = '', message } = Object(Object(error).cause ?? error) as NodeJS.ErrnoException;
    throw new Error(SYSTEM_REASONS[code] ?? message);
  }
}

function open(source: string): AsyncIterable<Uint8Array> | Promise<AsyncIterable<Uint8Array>> {
  if (/^https?:\/\//i.test(source)) return download(new URL(source));
  return source === '-' ? process.stdin : createReadStream(source);
}

async function download(url: URL): Promise<AsyncIterable<Uint8Array>> {
  url.search = '';
  if (!url.pathname.endsWith('/transcript')) {
    url.pathname = url.pathname.replace(PAGE_OF_ROOM, '$1/api/rooms/$2/transcript');
  }
  const { ok, status, body } = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (ok && body) return body;
  await body?.cancel();
  const hint =
    status === 404 ? ' The code may be mistyped, or the room may have been deleted.' : '';
  throw new Error(`The server answered ${status}.${hint}`);
}

async function* capped(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > MAX_MIB * 2 ** 20) {
      throw new Error(`It is over ${MAX_MIB} MiB, the most that this command reads.`);
    }
    yield chunk;
  }
}
