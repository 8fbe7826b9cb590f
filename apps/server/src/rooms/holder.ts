import { createHash } from 'node:crypto';
import type { Holder } from '@beetle/engine';

/** A token goes no further than this. It is long and random, so a plain hash hides it. */
export const holderOf = (token: string): Holder => createHash('sha256').update(token).digest('hex');
