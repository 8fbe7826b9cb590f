import { randomKey } from '@beetle/client';
import { TABLE_SIZE } from '@beetle/engine';
import { Fragment } from 'preact';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { byName } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import { matches, useSearch } from '../../../room/menu/Search.tsx';
import { useRoom } from '../../../room/session.ts';
import { useHoldOff } from '../../../ui/hold-off.ts';
import type { DriveProps } from '../props.ts';
import * as css from './ListedNames.module.css';

/** For a guest: a choice of phone or paper, the way back from a wrong tap, and the organiser's list. */
export function ListedNames({ state }: DriveProps) {
  const room = useRoom();
  const { host, seats } = room.view.you;
  // The names move after a tap, and a second would land on somebody else's.
  const { once } = useHoldOff();
  const tapped = state.seats.filter(({ id, listed }) => listed && !host && seats.includes(id));
  const setPaper = (seat: number, paper: boolean) => room.act({ type: 'set-paper', seat, paper });
  const putBack = (seat: number) =>
    room.act({ type: 'set-paper', seat, paper: true, release: true });
  return (
    <>
      {tapped.map(({ id, name, paper = false }) => (
        <Fragment key={id}>
          {paper && <p class="hint">{words.staysOnPaper({ name: <bdi>{name}</bdi> })}</p>}
          <button
            type="button"
            class="button quiet"
            onClick={() => once(() => setPaper(id, !paper))}
          >
            <span>{(paper ? words.usePhone : words.stayOnPaper)({ name: <bdi>{name}</bdi> })}</span>
          </button>
          <button type="button" class="button quiet" onClick={() => once(() => putBack(id))}>
            <span>{words.notMe({ name: <bdi>{name}</bdi> })}</span>
          </button>
        </Fragment>
      ))}
      <FreeNames state={state} once={once} />
    </>
  );
}

/** The names that no phone has taken, for a guest to find their own. */
function FreeNames({ state, once }: DriveProps & { once(action: () => void): void }) {
  const room = useRoom();
  const { host, removed, seats, left = [] } = room.view.you;
  const listed = state.seats.filter(({ paper, held }) => paper && !held);
  const [sought, searchBox] = useSearch(words.findName, listed.length);
  const own = seats.length + left.length;
  if (host || removed || state.locked || listed.length === 0 || own >= TABLE_SIZE) return null;
  const found = listed.filter(({ name }) => matches(name, sought)).sort(byName());
  const take = (seat: number) =>
    room.canSend('take-name') && room.act({ type: 'take-name', seat, nonce: randomKey() });
  return (
    <details key={own} class={classes('card', css.listed)} open={own === 0}>
      <summary>{own === 0 ? words.tapName : words.tapAnother}</summary>
      {searchBox(words.found({ count: found.length }))}
      <ul>
        {found.map(({ id, name }) => (
          <li key={id}>
            <button type="button" class="button" onClick={() => once(() => take(id))}>
              <bdi>{name}</bdi>
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
