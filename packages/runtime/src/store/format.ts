import { isNewerEvent, isNewerSealed, LOG_VERSION } from '@beetle/engine';
import { damagedLog, type Entry, UnreadableLog } from './store.ts';

const NEWER = 'This room was saved by a newer version of Beetle Drive.';

export function encodeEntry({ at, ids, events, sealed, drawings }: Entry): string {
  return JSON.stringify({
    v: LOG_VERSION,
    at,
    ids,
    events,
    sealed: sealed.length ? sealed : undefined,
    drawings,
  });
}

export function decodeEntry(seq: number, text: string): Entry {
  const { v, at, ids, events, sealed = [], drawings } = parseObject(text);
  if (typeof v === 'number' && v > LOG_VERSION) throw new UnreadableLog(NEWER);
  const lists = Array.isArray(ids) && Array.isArray(events) && Array.isArray(sealed);
  if (!Number.isInteger(v) || Number(v) < 1 || typeof at !== 'number' || !lists) {
    throw damagedLog(seq);
  }
  if (events.some(isNewerEvent) || sealed.some(isNewerSealed)) throw new UnreadableLog(NEWER);
  return { seq, at, ids, events, sealed, ...(Array.isArray(drawings) && { drawings }) };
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
