import type { CreateRequest, Problem, RoomSummary, Site, Transcript } from '@beetle/protocol';
import { nanoid } from 'nanoid';

export type Answer<Value> =
  { readonly ok: true; readonly value: Value } | ({ readonly ok: false } & Problem);

const UNREACHABLE = {
  ok: false,
  code: 'unavailable',
  message: 'The server cannot be reached.',
} as const;

const TIMEOUT_MS = 30_000;

/** A fresh token or nonce. */
export const randomKey = (): string => nanoid();

// In each of these, `base` is where the game is served, ending in a slash. None of them rejects.

export const openRoom = (base: string, request: CreateRequest): Promise<Answer<{ code: string }>> =>
  ask(base, 'api/rooms', posting(request));

/** For good, with its replays. Only a host's token will do. */
export const deleteRoom = (base: string, code: string, token: string): Promise<Answer<unknown>> =>
  ask(base, `api/rooms/${encodeURIComponent(code)}/delete`, posting({ token }));

export const findRoom = (base: string, code: string): Promise<Answer<RoomSummary>> =>
  ask(base, `api/rooms/${encodeURIComponent(code)}`);

/** Only the commits after `after`, for a caller that has the earlier ones. */
export const fetchTranscript = (
  base: string,
  code: string,
  after = 0,
): Promise<Answer<Transcript>> =>
  ask(
    base,
    `api/rooms/${encodeURIComponent(code)}/transcript${after > 0 ? `?after=${after}` : ''}`,
  );

export const fetchSite = (base: string): Promise<Answer<Site>> => ask(base, 'api/site');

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
    return isProblem(body) ? { ok: false, code: body.code, message: body.message } : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  } finally {
    clearTimeout(timer);
  }
}

const isProblem = (body: unknown): body is Problem =>
  typeof body === 'object' && body !== null && 'code' in body && 'message' in body;
