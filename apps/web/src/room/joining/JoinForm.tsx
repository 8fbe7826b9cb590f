import type { RoomState } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { room as words } from '../../i18n/compiled/room.ts';
import { useDraft } from '../draft.ts';
import { useRoom } from '../session.ts';
import { takeEarlyName } from './early-name.ts';
import * as css from './JoinForm.module.css';
import { joinIn, needsNoList, whyClosed } from './joining.ts';
import { NameForm } from './NameForm.tsx';

interface JoinFormProps {
  readonly state: RoomState;
  readonly hint?: string;
  /** Puts the cursor in the box, for a form that was asked for. */
  readonly focus?: boolean;
  readonly onJoined?: () => void;
  /** What else there is to do. It is offered even when no seat can be taken. */
  readonly children?: ComponentChildren;
}

/** Takes a seat, or says why that cannot be. */
export function JoinForm({ state, hint, focus, onJoined, children }: JoinFormProps) {
  const room = useRoom();
  const draft = useDraft('name');
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => takeEarlyName(place.current, (name) => needsNoList(state, name)), []);
  // A player on paper takes no seat here, so the form stays, and begins afresh for the next.
  const [added, setAdded] = useState(0);
  function onAccepted() {
    if (room.onDevice) setAdded(added + 1);
    onJoined?.();
  }
  // A join from before a reload, or from another form, would be a second seat if it were typed again.
  const joins = room.view.pending.filter(({ type }) => type === 'join' || type === 'take-name');
  const [earlier] = useState(joins.map(({ id }) => id));
  if (joins.some(({ id }) => earlier.includes(id))) return <p class="aside">{words.joining}</p>;

  const closed = whyClosed(state, room.view.you);
  if (closed) {
    return (
      <p class="aside">
        {closed} {children}
      </p>
    );
  }
  return (
    <div ref={place} class={css.join} data-focus="join">
      <NameForm
        key={added}
        label={words.yourName}
        action={words.join}
        draft={draft}
        focus={focus || added > 0}
        commandFor={joinIn(state, room.onDevice)}
        onAccepted={onAccepted}
      />
      {hint && (
        <p class="hint">
          {hint} {children}
        </p>
      )}
    </div>
  );
}
