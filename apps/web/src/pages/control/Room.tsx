import type { ListedRoom } from '@beetle/protocol';
import { Die } from '../../art/Die.tsx';
import { control } from '../../i18n/compiled/control.ts';
import { refusals } from '../../i18n/compiled/refusals.ts';
import { yourRooms } from '../../i18n/compiled/yourRooms.ts';
import { dateOf } from '../../i18n/date.ts';
import { roomPath } from '../../navigation/paths.ts';
import { navigate } from '../../navigation/router.ts';
import { unlistRoom } from '../../room/known-rooms.ts';
import { roomName } from '../../room/room-name.ts';
import { forgetToken, tokenFor } from '../../room/tokens.ts';
import { ErrorLine } from '../../ui/Message.tsx';
import { AskFirst } from './AskFirst.tsx';
import { useAction } from './action.ts';
import { post, save } from './api.ts';
import * as css from './Room.module.css';

/** As on the home page. */
const FACES = { table: 2, drive: 6, dice: 3 } as const;

/** One that another tab has just deleted is as gone as was asked. */
async function deleteRoom(code: string) {
  const answer = await post(`rooms/${code}/delete`);
  if (!answer.ok && answer.code !== 'no-room') return answer;
  unlistRoom(code);
  forgetToken(code);
  return { ok: true, value: null } as const;
}

/** A room in the list, with what can be done to it. */
export function Room({
  room,
  onDeleted,
}: {
  readonly room: ListedRoom;
  readonly onDeleted: () => void;
}) {
  const words = control.rooms;
  const { code, kind } = room;
  const { busy, error, run } = useAction();
  const open = () =>
    run(
      () => post(`rooms/${code}/host`, { token: tokenFor(code) }),
      () => navigate(roomPath(code)),
    );
  const detail = (
    <>
      <About room={room} /> {words.askDelete.detail}
    </>
  );
  const face = kind ? FACES[kind] : 1;
  return (
    <li class={css.room}>
      <span class={`look-${face}`} aria-hidden>
        <Die class={css.die} face={face} />
      </span>
      <About room={room} />
      <fieldset class={css.actions} aria-label={code}>
        {kind && (
          <>
            <button type="button" class="button small" aria-disabled={busy} onClick={open}>
              {words.open}
            </button>
            <button
              type="button"
              class="button small quiet"
              aria-disabled={busy}
              onClick={() => run(() => save(`rooms/${code}/export`, `beetle-${code}.json`))}
            >
              {words.export}
            </button>
          </>
        )}
        <AskFirst
          label={words.delete}
          class="button small quiet"
          question={{ ...words.askDelete, detail }}
          act={() => deleteRoom(code)}
          onDone={onDeleted}
        />
        <ErrorLine>{error}</ErrorLine>
      </fieldset>
    </li>
  );
}

function About({ room }: { readonly room: ListedRoom }) {
  if (room.kind === null) {
    return (
      <span class={css.about}>
        <b>{room.code}</b> <span class="hint">{refusals['room-unreadable']}</span>
      </span>
    );
  }
  const name = roomName(room, room.code);
  return (
    <span class={css.about}>
      <b>{room.title ? <bdi>{room.title}</bdi> : name}</b>{' '}
      {room.title && <span class="hint">{name} </span>}
      <span class="hint">
        {`${dateOf(room.lastMove, 'medium', 'short')} · ${yourRooms.state[room.phase]({ count: room.seatCount })}`}
      </span>
    </span>
  );
}
