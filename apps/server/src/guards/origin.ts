import type { IncomingMessage } from 'node:http';

export interface OriginOptions {
  readonly publicUrl?: string | undefined;
  readonly trustProxy: number;
}

/** Whether a request comes from one of our own pages, or from a program, which sends no Origin. */
export function isOwnOrigin({ headers }: IncomingMessage, options: OriginOptions): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { origin, protocol } = new URL(headers.origin);
  if (origin === 'null') return false;
  const forwarded = options.trustProxy > 0 ? String(headers['x-forwarded-host'] ?? '') : '';
  const hosts = [headers.host ?? '', ...forwarded.split(',')];
  const own = [options.publicUrl ?? '', ...hosts.map((host) => `${protocol}//${host.trim()}`)];
  return own.some((url) => URL.canParse(url) && new URL(url).origin === origin);
}
