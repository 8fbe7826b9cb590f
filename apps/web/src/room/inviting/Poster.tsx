import type { RoomState } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { watch as words } from '../../i18n/compiled/watch.ts';
import type { Placed } from '../../platform/classes.ts';
import { classes } from '../../platform/classes.ts';
import { QrCode } from '../../ui/QrCode.tsx';
import { whyClosed } from '../joining/joining.ts';
import { useRoom } from '../session.ts';
import * as css from './Poster.module.css';
import { ReachNote } from './ReachNote.tsx';

interface PosterProps extends Placed {
  readonly state: RoomState;
  /** Goes under the QR code. */
  readonly children: ComponentChildren;
}

/** The QR code on a big screen. It speaks to passers-by, even where a host set the screen up. */
export function Poster({ state, class: placed, children }: PosterProps) {
  const closed = whyClosed(state, { seats: [], host: false });
  const { link, onDevice } = useRoom();
  if (onDevice) {
    return (
      <section class={classes(css.placard, placed)}>
        <div class="frame">
          <WholeBeetle seat={1} />
        </div>
      </section>
    );
  }
  return (
    <section class={classes('card', css.placard, placed)}>
      <h2>{closed ? words.scanToWatch : words.scan}</h2>
      <ReachNote class={css.reach} />
      <div class="frame">
        <QrCode text={link} />
      </div>
      {children}
    </section>
  );
}
