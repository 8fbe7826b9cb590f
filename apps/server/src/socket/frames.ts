import { Buffer } from 'node:buffer';
import { constants, deflateRawSync } from 'node:zlib';

const WHOLE_TEXT = 0x81;
const COMPRESSED = 0x40;
/** RFC 7692, section 7.2.1: what a flush leaves at the end is not sent. */
const FLUSH_MARK_BYTES = 4;

/** Short blocks suit a snapshot, whose names, tables and scores each want codes of their own. */
const OPTIONS = {
  level: 7,
  memLevel: 4,
  strategy: constants.Z_FILTERED,
  finishFlush: constants.Z_SYNC_FLUSH,
};

export function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const frame = emptyFrame(WHOLE_TEXT, length);
  frame.write(text, frame.length - length);
  return frame;
}

/** It refers to no earlier message, so any client that takes permessage-deflate can be sent it. */
export function deflatedFrame(text: string): Buffer {
  const flushed = deflateRawSync(text, OPTIONS);
  const length = flushed.length - FLUSH_MARK_BYTES;
  const frame = emptyFrame(WHOLE_TEXT | COMPRESSED, length);
  flushed.copy(frame, frame.length - length, 0, length);
  return frame;
}

/** RFC 6455, section 5.2: the length takes 7 bits, or a marker and 16, or a marker and 64. */
function emptyFrame(flags: number, length: number): Buffer {
  const header = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = flags;
  frame[1] = header === 2 ? length : header === 4 ? 126 : 127;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  return frame;
}
