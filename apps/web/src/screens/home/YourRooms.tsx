import { findRoom } from '@beetle/client';
import type { RoomSummary } from '@beetle/protocol';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Confirm } from '../../components/Confirm.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Link } from '../../components/Link.tsx';
import { BASE } from '../../state/base.ts';
import { type KnownRoom, knownRooms, unlistRoom } from '../../state/known-rooms.ts';
import { roomPath } from '../../state/paths.ts';
import { forgetToken } from '../../state/tokens.ts';
import { yourRooms as words } from '../../words/your-rooms.ts';

/** Only the rooms on show are looked up, once each, so this also bounds the requests at a time. */
const SHOWN_AT_ONCE = 4;

/** The rooms in which this device has a seat or is a host. */
export function YourRooms() {
  const [rooms, setRooms] = useState(knownRooms);
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const [doomed, setDoomed] = useState<KnownRoom | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  function drop(code: string) {
    unlistRoom(code);
    setRooms(knownRooms());
  }
  function forget({ code }: KnownRoom) {
    forgetToken(code);
    drop(code);
    setDoomed(null);
    requestAnimationFrame(() => heading.current?.focus());
  }
  if (rooms.length === 0) return null;
  return (
    <section class="card your-rooms">
      <h2 ref={heading} tabIndex={-1}>
        {words.title}
      </h2>
      <ul>
        {rooms.slice(0, shown).map((room) => (
          <Entry
            key={room.code}
            room={room}
            onGone={() => drop(room.code)}
            onForget={() => setDoomed(room)}
          />
        ))}
      </ul>
      {rooms.length > shown && (
        <button type="button" class="button quiet" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {words.more}
        </button>
      )}
      {doomed && <Forget room={doomed} onYes={() => forget(doomed)} onNo={() => setDoomed(null)} />}
    </section>
  );
}

interface EntryProps {
  readonly room: KnownRoom;
  readonly onGone: () => void;
  readonly onForget: () => void;
}

function Entry({ room, onGone, onForget }: EntryProps) {
  const [summary, setSummary] = useState<RoomSummary | 'unknown' | null>(null);
  useEffect(() => {
    void findRoom(BASE, room.code).then((found) => {
      if (!found.ok && found.code === 'no-room') onGone();
      else setSummary(found.ok ? found.value : 'unknown');
    });
  }, []);
  return (
    <li>
      <Link to={roomPath(room.code)}>
        <b>{words.name(room.kind, room.code)}</b>{' '}
        <span>
          {words.role(
            room.names.map((name) => <bdi key={name}>{name}</bdi>),
            room.host,
          )}
        </span>{' '}
        <span class="hint">{words.state(summary)}</span>
      </Link>
      <button
        type="button"
        class="button round"
        aria-label={words.forget(room.code)}
        onClick={onForget}
      >
        <Icon name="close" />
      </button>
    </li>
  );
}

interface ForgetProps {
  readonly room: KnownRoom;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

function Forget({ room, onYes, onNo }: ForgetProps) {
  const question = words.askForget(room.code, room.host);
  return (
    <Dialog title={question.title} onClose={onNo}>
      <Confirm question={question} onYes={onYes} onNo={onNo} />
    </Dialog>
  );
}
