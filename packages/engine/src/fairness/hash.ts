import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export type Digest = (text: string) => string;

/** The SHA-256 of a text's UTF-8 bytes, in lower-case hex. Works without `crypto.subtle`. */
export const digestOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));
