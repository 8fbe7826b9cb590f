import type { Answer } from '@beetle/client';
import type { RefusalReason } from '@beetle/protocol';
import { urlOf } from '../../platform/base.ts';
import { download } from '../../platform/download.ts';
import { controlKey } from './key.ts';

export const SILENT = { ok: false, code: 'unavailable', message: '' } as const;

async function call<Value>(
  path: string,
  init: RequestInit,
  read: (response: Response) => Promise<Value>,
  key = controlKey.peek(),
): Promise<Answer<Value>> {
  try {
    const headers = { authorization: `Bearer ${key}` };
    const response = await fetch(urlOf(`api/control/${path}`), { ...init, headers });
    if (response.ok) return { ok: true, value: await read(response) };
    const { code, message }: RefusalReason = await response.json();
    return code ? { ok: false, code, message } : SILENT;
  } catch {
    return SILENT;
  }
}

export const get = <Value>(path: string, key?: string) =>
  call<Value>(path, {}, (response) => response.json(), key);

export const post = <Value>(path: string, body = {}) =>
  call<Value>(path, { method: 'POST', body: JSON.stringify(body) }, (response) => response.json());

/** A plain link could not carry the key, except in its address. */
export const save = (path: string, name: string) =>
  call(path, {}, async (response) =>
    download(name, 'application/octet-stream', await response.blob()),
  );
