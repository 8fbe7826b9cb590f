import { nextSeating, rulesOf } from '@beetle/engine';
import { drive as words } from '../../i18n/compiled/drive.ts';
import { Gallery } from '../../play/wall/Gallery.tsx';
import { useRoom } from '../../room/session.ts';
import type { DriveProps } from './props.ts';
import * as css from './TablesSoFar.module.css';

/** The tables at which this device's seats would sit if the game began now. */
export function TablesSoFar({ state }: DriveProps) {
  const { seats } = useRoom().view.you;
  const rules = rulesOf(state.settings);
  return (
    <>
      {nextSeating(state).map((table, index) =>
        table.some((seat) => seats.includes(seat)) ? (
          <section key={index} class={css.tableSoFar}>
            <h2>{words.tableSoFar({ number: index + 1 })}</h2>
            <Gallery
              class={css.gallery}
              state={state}
              rules={rules}
              exhibits={table.map((seat) => ({ seat }))}
            />
          </section>
        ) : null,
      )}
    </>
  );
}
