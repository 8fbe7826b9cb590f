import { FACES, type Face, type Throw } from '@beetle/engine';

const HISTORY = 30;
const BYTE_VALUES = 256;
/** Bytes from here up would favour the low faces. */
const FAIR_BYTES = BYTE_VALUES - (BYTE_VALUES % FACES.length);

/** The seat of someone who throws with no room. */
export const SOLO_SEAT = 1;

/** What a thrower asks for. */
export interface Order {
  readonly count: number;
  readonly hold: readonly number[];
}

const randomByte = (): number => crypto.getRandomValues(new Uint8Array(1))[0] ?? 0;

/** Each face with the same chance, given evenly spread bytes. */
export function randomFace(nextByte = randomByte): Face {
  const byte = nextByte();
  return (byte < FAIR_BYTES && FACES[byte % FACES.length]) || randomFace(nextByte);
}

/** The history, newest first, after one more throw on this device. */
export function throwAlone(history: readonly Throw[], { count, hold }: Order): Throw[] {
  const [last] = history;
  const faceAt = (index: number) => (hold.includes(index) && last?.faces[index]) || randomFace();
  const faces = Array.from({ length: count }, (_, index) => faceAt(index));
  const next = { seat: SOLO_SEAT, n: (last?.n ?? -1) + 1, faces, held: hold };
  return [next, ...history].slice(0, HISTORY);
}
