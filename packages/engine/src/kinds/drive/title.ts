import type { RoomState } from '../../room/kind-types.ts';
import { byteLength } from '../../text/bytes.ts';
import { CONTROL, countGraphemes } from '../../text/typed.ts';

export const MAX_TITLE_GRAPHEMES = 60;
const MAX_TITLE_BYTES = 2048;

/** Whether a drive's title, trimmed and in NFC, can be used. It may be empty. */
export const isTitle = (title: string): boolean =>
  !CONTROL.test(title) &&
  byteLength(title) <= MAX_TITLE_BYTES &&
  countGraphemes(title) <= MAX_TITLE_GRAPHEMES;

/** What the organiser has called a room, or else nothing. */
export const titleOf = (state: RoomState): string =>
  state.kind === 'drive' ? state.settings.title : '';
