import { MAX_SEATS, titleOf } from '@beetle/engine';
import type { RoomSummary } from '@beetle/protocol';
import { useEffect, useRef, useState } from 'preact/hooks';
import { yourRooms as words } from '../../i18n/compiled/yourRooms.ts';
import { dateOf } from '../../i18n/date.ts';
import type { Phrase } from '../../i18n/icu.ts';
import { DEVICE_PREFIX, isOnDevice, roomPath } from '../../navigation/paths.ts';
import { classes } from '../../platform/classes.ts';
import { deleteRoom } from '../../room/deleting.ts';
import { type KnownRoom, knownRooms, unlistRoom } from '../../room/known-rooms.ts';
import { RecallToLastRoom } from '../../room/Recall.tsx';
import { roomName } from '../../room/room-name.ts';
import { lastRoom } from '../../room/seated.ts';
import { forgetToken, tokenFor } from '../../room/tokens.ts';
import { storageWords } from '../../room/trouble.ts';
import { storedRooms } from '../../transport/device/database.ts';
import { askRoom, connect, stateOnDevice } from '../../transport/rooms.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { Link } from '../../ui/Link.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import * as css from './YourRooms.module.css';

/** Only the rooms on show are looked up, once each, so this also bounds the requests at a time. */
const SHOWN_AT_ONCE = 4;
const LEAVE_WITHIN_MS = 15_000;

/** The list, which may have lost a game on this device, and then every other that is really stored. */
async function allRooms(): Promise<KnownRoom[]> {
  const stored = await storedRooms().catch(() => []);
  const rooms = new Map(knownRooms().map((room) => [room.code, room]));
  for (const { kind, since, ...room } of stored.filter(({ kind }) => kind in MAX_SEATS)) {
    const code = DEVICE_PREFIX + room.code;
    rooms.set(code, { code, kind, names: [], host: true, ...rooms.get(code), since });
  }
  return [...rooms.values()];
}

/** The rooms in which this device has a seat or is a host. */
export function YourRooms() {
  const [rooms, setRooms] = useState(knownRooms);
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const [doomed, setDoomed] = useState<KnownRoom | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void allRooms().then(setRooms), []);
  function drop(code: string) {
    unlistRoom(code);
    setRooms((all) => all.filter((room) => room.code !== code));
  }
  function forget({ code }: KnownRoom) {
    forgetToken(code);
    if (lastRoom.value === code) lastRoom.value = null;
    drop(code);
    setDoomed((asked) => (asked?.code === code ? null : asked));
    requestAnimationFrame(() => heading.current?.focus());
  }
  if (rooms.length === 0) return null;
  const trouble = rooms.some(({ code }) => isOnDevice(code)) && storageWords(DEVICE_PREFIX);
  return (
    <section class={classes('card', css.yourRooms)}>
      <h2 ref={heading} tabIndex={-1}>
        {words.title}
      </h2>
      <ul>
        {rooms.slice(0, shown).map((room) => (
          <Entry key={room.code} room={room} onGone={() => drop(room.code)} onForget={setDoomed} />
        ))}
      </ul>
      {trouble && <ErrorLine>{trouble}</ErrorLine>}
      {rooms.length > shown && (
        <button type="button" class="button quiet" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {words.more}
        </button>
      )}
      {doomed && (
        <Forget room={doomed} onLeft={() => forget(doomed)} onNo={() => setDoomed(null)} />
      )}
      <RecallToLastRoom />
    </section>
  );
}

interface EntryProps {
  readonly room: KnownRoom;
  readonly onGone: () => void;
  readonly onForget: (room: KnownRoom) => void;
}

function Entry({ room: listed, onGone, onForget }: EntryProps) {
  const [title, setTitle] = useState(listed.title);
  const room = { ...listed, title };
  const onDevice = isOnDevice(room.code);
  const [summary, setSummary] = useState<RoomSummary | 'unknown' | null>(null);
  useEffect(() => {
    void askRoom(room.code, (rooms, code) => rooms.find(code)).then((found) => {
      if (!found.ok && found.code === 'no-room') onGone();
      else setSummary(found.ok ? found.value : 'unknown');
    });
    if (onDevice) void stateOnDevice(room.code).then((state) => state && setTitle(titleOf(state)));
  }, []);
  // A code means nothing to whoever plays on one device.
  const name = onDevice ? [title || kindOf(room), whenOf(room)].join(' · ') : room.code;
  return (
    <li>
      <Link to={roomPath(room.code)}>
        <Heading room={room} /> <span>{roleIn(room)}</span>{' '}
        <span class="hint">{stateOf(summary)}</span>
      </Link>
      <IconButton
        icon="close"
        label={words.forget({ code: name })}
        onPress={() => onForget(room)}
      />
    </li>
  );
}

const kindOf = (room: KnownRoom): string =>
  roomName(room, isOnDevice(room.code) ? words.onDevice : room.code);

const whenOf = ({ since }: KnownRoom): string => (since ? dateOf(since, 'medium', 'short') : '');

/** What tells a room from the others: its title, its kind and its date. */
const Heading = ({ room }: { readonly room: KnownRoom }) => (
  <span class={css.heading}>
    <b>{room.title ? <bdi>{room.title}</bdi> : kindOf(room)}</b>{' '}
    {room.title && <span>{kindOf(room)} </span>}
    <span>{whenOf(room)}</span>
  </span>
);

function roleIn({ names, host }: KnownRoom): Phrase {
  if (names.length === 0) return words.onlyHost;
  const all = names.map((name): Phrase => <bdi key={name}>{name}</bdi>);
  return words.role({ names: all.reduce((first, second) => words.both({ first, second })), host });
}

function stateOf(summary: RoomSummary | 'unknown' | null): string {
  if (summary === null) return words.looking;
  if (summary === 'unknown') return words.unknown;
  return words.state[summary.phase]({ count: summary.seatCount });
}

interface ForgetProps {
  readonly room: KnownRoom;
  readonly onLeft: () => void;
  readonly onNo: () => void;
}

function Forget({ room, onLeft, onNo }: ForgetProps) {
  const [status, setStatus] = useState<'asking' | 'leaving' | 'failed'>('asking');
  const onDevice = isOnDevice(room.code);
  const question = onDevice
    ? words.askDelete
    : {
        ...words.askForget,
        title: words.askForget.title(room),
        detail: words.askForget.detail(room),
      };
  const detail = (
    <>
      <span class={css.doomed}>
        <Heading room={room} />
      </span>{' '}
      {question.detail}
    </>
  );
  async function leave() {
    setStatus('leaving');
    if (onDevice ? !(await deleteRoom(room.code)) : await leaveRoom(room.code)) onLeft();
    else setStatus('failed');
  }
  return (
    <Dialog
      title={question.title}
      alert={status === 'failed' ? (storageWords(room.code) ?? words.notLeft) : null}
      page={status}
      onClose={onNo}
    >
      {status === 'leaving' ? (
        <p role="status">{words.leaving}</p>
      ) : (
        <Confirm question={{ ...question, detail }} onYes={leave} onNo={onNo} />
      )}
    </Dialog>
  );
}

/** Gives up all of this device's seats. Resolves to whether it now holds none that could stop play. */
async function leaveRoom(code: string): Promise<boolean> {
  const connection = connect({ room: code, token: tokenFor(code) });
  const timer = setTimeout(() => connection.close(), LEAVE_WITHIN_MS);
  await new Promise<void>((settled) => {
    connection.subscribe(({ status }) => status !== 'connecting' && settled());
  });
  const { status, refusal, you } = connection.view;
  const outcomes = await Promise.all(
    you.seats.map((seat) => connection.send({ type: 'leave', seat })),
  );
  clearTimeout(timer);
  connection.close();
  if (status !== 'online')
    return refusal?.code === 'no-room' || refusal?.code === 'room-unreadable';
  return outcomes.every(({ ok }) => ok);
}
