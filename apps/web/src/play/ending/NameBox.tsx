import { checkName } from '@beetle/engine';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ending as words } from '../../i18n/compiled/ending.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import { useTimeout } from '../../platform/timeout.ts';
import { useDraft } from '../../room/draft.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { ErrorLine } from '../../ui/Message.tsx';
import type { WorkProps } from './Frames.tsx';
import * as css from './NameBox.module.css';
import { pageFor } from './sitters.ts';

const PAUSE_MS = 1000;

/** An empty box takes the name away. */
const checked = (typed: string) =>
  typed.trim() ? checkName(typed) : { ok: true as const, name: '' };

/** Names a drawing. The show or the next game may take the box away at any moment, so it saves as it goes. */
export function NameBox({ state, work }: WorkProps) {
  const { game, beetle, artist: seat } = work;
  const room = useRoom();
  const id = useId();
  const draft = useDraft(`drawing ${game} ${beetle}`);
  const [sent, setSent] = useState<string | null>(null);
  const typed = draft.current;
  const verdict = checked(typed ?? '');

  function save() {
    const { current } = draft;
    const result = current === null ? null : checked(current);
    if (!result?.ok) return;
    room.act({ type: 'name-drawing', seat, game, beetle, name: result.name });
    setSent(current);
    draft.current = null;
  }
  useTimeout(save, typed === null ? null : PAUSE_MS, [typed]);
  useLastChance(save);

  return (
    <div class={css.box}>
      <label for={id}>
        {room.view.you.seats.length > 1
          ? words.calledFor({ name: <Name state={state} seat={seat} /> })
          : words.called}
      </label>
      <input
        id={id}
        type="text"
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        enterkeyhint="done"
        value={typed ?? sent ?? pageFor(room, state, work)?.name ?? ''}
        aria-invalid={!verdict.ok}
        aria-describedby={`${id}-error`}
        onInput={({ currentTarget }) => {
          draft.current = currentTarget.value;
        }}
        onChange={save}
      />
      <ErrorLine id={`${id}-error`}>{!verdict.ok && wordRefusal(verdict)}</ErrorLine>
    </div>
  );
}

/** Acts when the component or its page goes. */
function useLastChance(action: () => void): void {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => {
    const act = () => latest.current();
    addEventListener('pagehide', act);
    return () => {
      removeEventListener('pagehide', act);
      act();
    };
  }, []);
}
