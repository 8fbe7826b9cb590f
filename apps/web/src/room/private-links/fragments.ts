import { randomKey } from '@beetle/client';
import { isKey } from '../tokens.ts';

// A private link's secret is in its fragment, which no browser sends to a server. Chat apps leave a
// last - or _ out of a link, so none ends with one.

export function newClaimCode(): string {
  const code = randomKey();
  return /[-_]$/.test(code) ? newClaimCode() : code;
}

/** A link that hands over a seat or a role, once. A scorer's says so, only so that its question can. */
export const claimLink = (roomLink: string, code: string, scorer = false): string =>
  `${roomLink}#claim=${code}${scorer ? FOR_SCORER : ''}`;

const FOR_SCORER = '&for=scores';

export const isForScorer = (fragment: string): boolean => fragment.includes(FOR_SCORER);

/** A link that holds a host's own token, and so lasts as long as the room. */
export const wayBackLink = (roomLink: string, token: string): string =>
  `${roomLink}#host=${token}&v=1`;

interface Secret {
  readonly kind: 'claim' | 'host';
  /** Null if the link was cut short. */
  readonly key: string | null;
}

/** What a private link's fragment holds, whatever punctuation has come along after it. */
export function readFragment(fragment: string): Secret {
  const [, kind, key = ''] = /^#(\w+)=([\w-]*)/.exec(fragment) ?? [];
  return { kind: kind === 'host' ? 'host' : 'claim', key: isKey(key) ? key : null };
}
