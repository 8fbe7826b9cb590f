import { type Entry, UnreadableLog } from './store.ts';

/** Raise this when an entry changes shape, and have `decodeEntry` upcast the older shapes. */
const FORMAT = 1;

export function encodeEntry({ at, ids, events, sealed }: Entry): string {
  return JSON.stringify({ v: FORMAT, at, ids, events, sealed: sealed.length ? sealed : undefined });
}

export function decodeEntry(seq: number, text: string): Entry {
  const { v, at, ids, events, sealed = [] } = parseObject(text);
  if (typeof v === 'number' && v > FORMAT) {
    throw new UnreadableLog('This room was saved by a newer version of Beetle Drive.');
  }
  const lists = Array.isArray(ids) && Array.isArray(events) && Array.isArray(sealed);
  if (v !== FORMAT || typeof at !== 'number' || !lists) {
    throw new UnreadableLog(`This room’s saved game is damaged at step ${seq}.`);
  }
  return { seq, at, ids, events, sealed };
}

/** The parser's own message is dropped, since it quotes the text, which may hold a secret. */
function parseObject(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** An entry with its `seq`, on one line. */
export const encodeLine = (entry: Entry): string => `${entry.seq} ${encodeEntry(entry)}`;

export function decodeLine(line: string): Entry {
  const space = line.indexOf(' ');
  const seq = Number(line.slice(0, space));
  if (!(seq >= 1)) throw new UnreadableLog('This room’s saved game is damaged.');
  return decodeEntry(seq, line.slice(space + 1));
}
