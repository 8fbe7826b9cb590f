import { isNewerEvent, isNewerSealed } from '@beetle/engine';
import { damagedLog, type Entry, UnreadableLog } from './store.ts';

/**
 * The highest `v` that this version reads. An entry carries the lowest `v` that can read it, so that
 * older nodes lose only the rooms that use something new. An entry needs a higher one if its shape
 * changes, or if passing over a new event or field in it would change play. Older shapes are upcast
 * in `decodeEntry`. A new rule set, kind of room or sealed type needs none: it is refused by name.
 */
const FORMAT = 1;

const NEWER = 'This room was saved by a newer version of Beetle Drive.';

export function encodeEntry({ at, ids, events, sealed }: Entry): string {
  return JSON.stringify({ v: FORMAT, at, ids, events, sealed: sealed.length ? sealed : undefined });
}

export function decodeEntry(seq: number, text: string): Entry {
  const { v, at, ids, events, sealed = [] } = parseObject(text);
  if (typeof v === 'number' && v > FORMAT) throw new UnreadableLog(NEWER);
  const lists = Array.isArray(ids) && Array.isArray(events) && Array.isArray(sealed);
  if (v !== FORMAT || typeof at !== 'number' || !lists) {
    throw damagedLog(seq);
  }
  if (events.some(isNewerEvent) || sealed.some(isNewerSealed)) throw new UnreadableLog(NEWER);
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
  if (!(seq >= 1)) throw damagedLog();
  return decodeEntry(seq, line.slice(space + 1));
}
