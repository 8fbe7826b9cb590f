import { type BaseState, personOf, type SeatId } from '@beetle/engine';
import { useMemo } from 'preact/hooks';
import { room } from '../i18n/compiled/room.ts';

export const nameOf = (state: BaseState, seat: SeatId): string =>
  personOf(state, seat)?.name ?? room.formerPlayer;

const RIGHT_TO_LEFT =
  /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** The `dir` that cuts a name from its end, for where `auto` cannot see it: in a `select`, or written by a stylesheet. */
export const directionOf = (name: string) => (RIGHT_TO_LEFT.test(name) ? 'rtl' : 'ltr');

/** Even the narrowest card shows this much of a name. */
const ALWAYS_SHOWN = 6;

/** Where a name begins to differ from the one most like it, if cutting its end off could hide that. */
export function turningPoint(name: string, others: readonly { readonly name: string }[]): number {
  let shared = 0;
  for (const other of others) {
    if (other.name === name || !other.name.startsWith(name.slice(0, shared + 1))) continue;
    while (shared < name.length && other.name[shared] === name[shared]) shared++;
  }
  const word = name.lastIndexOf(' ', shared) + 1;
  // Within a word, only plain letters are parted: others may join up, or be half a character.
  const within = shared - word >= ALWAYS_SHOWN * 2 && /^\w\w/.test(name.slice(shared - 1));
  return shared < ALWAYS_SHOWN ? 0 : within ? shared : word;
}

/**
 * A player's name, isolated so that its direction cannot disturb the words around it. Where it must
 * be cut, it keeps what tells it from another's.
 */
export function Name({ state, seat }: { readonly state: BaseState; readonly seat: SeatId }) {
  return useMemo(() => {
    const name = nameOf(state, seat);
    const at = turningPoint(name, [...state.seats, ...state.left]);
    return (
      <bdi class={at ? 'name twin' : 'name'} translate={false}>
        {at
          ? [name.slice(0, at), name.slice(at)].map((part) => <span key={part}>{part}</span>)
          : name}
      </bdi>
    );
  }, [state.seats, state.left, seat]);
}
