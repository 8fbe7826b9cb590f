import type { RefusalReason } from '@beetle/protocol';
import type { Answer, RoomService } from './room-service.ts';

const UNREACHABLE = {
  ok: false,
  code: 'unavailable',
  message: 'The server cannot be reached.',
} as const;

const TIMEOUT_MS = 30_000;

const roomPath = (code: string): string => `api/rooms/${encodeURIComponent(code)}`;

/** By way of JSON, which leaves out whatever is undefined. */
const queryOf = (query = {}) => new URLSearchParams(JSON.parse(JSON.stringify(query)));

/** The rooms of the server at `base`, which ends in a slash. */
export const httpRooms = (base: string): RoomService => ({
  open: (request) => ask(base, 'api/rooms', posting(request)),
  find: (code) => ask(base, roomPath(code)),
  delete: (code, token) => ask(base, `${roomPath(code)}/delete`, posting({ token })),
  transcript: (code, query) => ask(base, `${roomPath(code)}/transcript?${queryOf(query)}`),
  drawing: (code, { game, seat, ...query }) =>
    ask(base, `${roomPath(code)}/drawings/${game}/${seat}?${queryOf(query)}`),
  site: () => ask(base, 'api/site'),
});

/** Where a server offers a room's files, for a link that downloads one. */
export const fileUrl = (
  base: string,
  code: string,
  file: 'transcript' | 'results.csv' | 'teams.csv',
): string => new URL(`${roomPath(code)}/${file}`, base).href;

const posting = (body: object): RequestInit => ({
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

async function ask<Value>(base: string, path: string, init?: RequestInit): Promise<Answer<Value>> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(new URL(path, base), { ...init, signal: abort.signal });
    const body: unknown = await response.json();
    if (response.ok) return { ok: true, value: body as Value };
    return isRefusal(body) ? { ok: false, code: body.code, message: body.message } : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  } finally {
    clearTimeout(timer);
  }
}

const isRefusal = (body: unknown): body is RefusalReason =>
  typeof body === 'object' && body !== null && 'code' in body && 'message' in body;
