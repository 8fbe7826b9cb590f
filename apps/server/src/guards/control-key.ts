import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Whether a request bears the control key. None does, on a server that has no key. */
export function hasControlKey({ headers }: IncomingMessage, key: string | undefined): boolean {
  const [, given] = /^Bearer +(.+)$/i.exec(headers.authorization ?? '') ?? [];
  return !!key && !!given && isSecret(given, key);
}

/** Takes as long for a near miss as for any other. */
export const isSecret = (given: string, secret: string): boolean =>
  timingSafeEqual(digestOf(given), digestOf(secret));

/** Digests are of one length, so comparing them does not give away even the key's. */
const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();
