import { hash } from 'node:crypto';
import type { Digest, Holder } from '@beetle/engine';

/** Several times quicker than the engine's portable one, which tells over a chain of a thousand. */
export const sha256: Digest = (text) => hash('sha256', text);

/** A token goes no further than this. It is long and random, so a plain hash hides it. */
export const holderOf = (token: string): Holder => sha256(token);
