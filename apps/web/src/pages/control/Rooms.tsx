import type { Answer } from '@beetle/client';
import type { ListedRoom, RoomsPage } from '@beetle/protocol';
import { useEffect, useRef, useState } from 'preact/hooks';
import { control } from '../../i18n/compiled/control.ts';
import { yourRooms } from '../../i18n/compiled/yourRooms.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import { classes } from '../../platform/classes.ts';
import { useTimeout } from '../../platform/timeout.ts';
import { Icon } from '../../ui/Icon.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import { get } from './api.ts';
import * as shared from './part.module.css';
import { Room } from './Room.tsx';
import * as css from './Rooms.module.css';

const [AT_FIRST, MORE, LARGEST_PAGE] = [4, 20, 100];
const FRESH_MS = 15_000;

/** The newest `wanted` rooms, from as many pages as that takes. */
async function newest(wanted: number): Promise<Answer<RoomsPage>> {
  const rooms: ListedRoom[] = [];
  for (let after = ''; ; ) {
    const limit = Math.min(wanted - rooms.length, LARGEST_PAGE);
    const page = await get<RoomsPage>(`rooms?limit=${limit}${after}`);
    if (!page.ok) return page;
    const { next } = page.value;
    rooms.push(...page.value.rooms);
    if (next === null || rooms.length >= wanted) return { ok: true, value: { rooms, next } };
    after = `&after=${encodeURIComponent(next)}`;
  }
}

function useRooms(wanted: number, count: number) {
  const [page, setPage] = useState<RoomsPage | null>(null);
  const [error, setError] = useState('');
  const [round, setRound] = useState(0);
  const refresh = () => setRound((last) => last + 1);
  useTimeout(refresh, FRESH_MS, [round]);
  useEffect(() => {
    let isWanted = true;
    void newest(wanted).then((answer) => {
      if (!isWanted) return;
      setError(answer.ok ? '' : wordRefusal(answer));
      if (answer.ok) setPage(answer.value);
    });
    return () => {
      isWanted = false;
    };
  }, [wanted, count, round]);
  return { page, error, refresh };
}

/** Every room on the server, newest first. A change in `count` shows that another tab has been busy. */
export function Rooms({
  count,
  onChange,
}: {
  readonly count: number;
  readonly onChange: () => void;
}) {
  const words = control.rooms;
  const [wanted, setWanted] = useState(AT_FIRST);
  const { page, error, refresh } = useRooms(wanted, count);
  const heading = useRef<HTMLHeadingElement>(null);
  function onDeleted() {
    refresh();
    onChange();
    requestAnimationFrame(() => heading.current?.focus({ preventScroll: true }));
  }
  return (
    <section class={classes('card look-0', shared.part)}>
      <h2 ref={heading} tabIndex={-1}>
        <Icon name="home" />
        {words.title({ count })}
      </h2>
      {count === 0 && <p>{words.none}</p>}
      {!!page?.rooms.length && (
        <ul class={css.rooms}>
          {page.rooms.map((room) => (
            <Room key={room.code} room={room} onDeleted={onDeleted} />
          ))}
        </ul>
      )}
      <ErrorLine>{error}</ErrorLine>
      {page?.next && (
        <button type="button" class="button quiet" onClick={() => setWanted(wanted + MORE)}>
          {yourRooms.more}
        </button>
      )}
    </section>
  );
}
