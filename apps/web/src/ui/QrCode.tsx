import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { room } from '../i18n/compiled/room.ts';
import { classes, type Placed } from '../platform/classes.ts';
import * as css from './QrCode.module.css';

const QUIET_ZONE = 3;
/** The most that any code holds, at the error correction used here. */
export const MAX_QR_BYTES = 2331;

function draw(text: string) {
  const { size, data } = encode(text, { ecc: 'M', boostEcc: true, border: QUIET_ZONE });
  const cells = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: cells.join('') };
}

/** Dark on white in either theme, since many cameras read nothing else. Blank until it has text. */
export function QrCode({ text, class: placed }: { readonly text: string | null } & Placed) {
  const code = useMemo(() => (text === null ? null : draw(text)), [text]);
  if (!code) return <div class={classes(css.qr, placed)} />;
  return (
    <svg
      class={classes(css.qr, placed)}
      role="img"
      aria-label={room.qr}
      viewBox={`0 0 ${code.size} ${code.size}`}
    >
      <path d={code.path} />
    </svg>
  );
}
