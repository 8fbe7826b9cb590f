import { randomKey } from '@beetle/client';
import { type Holdings, MAX_SEATS, type RoomState } from '@beetle/engine';
import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { useRoom } from '../state/room.ts';
import { wordRefusal } from '../words/refusals.ts';
import { room as words } from '../words/room.ts';
import { FieldForm } from './FieldForm.tsx';

const INPUT = { autocomplete: 'off', autocapitalize: 'words' } as const;

/** Far over any name's limit, yet small enough that a pasted page is refused, not cut off. */
const LONGEST_SENT = 1000;

/** Keeps a half-typed name when a game begins or ends, and the form moves to another screen. */
export const NameDraft = createContext<{ current: string } | undefined>(undefined);

interface JoinFormProps {
  readonly state: RoomState;
  readonly hint?: string;
  /** Puts the cursor in the box, for a form that was asked for. */
  readonly focus?: boolean;
  /** What else there is to do. It is offered even when no seat can be taken. */
  readonly children?: ComponentChildren;
}

/** Why this device cannot take a seat, or null if it can. */
export function whyClosed(state: RoomState, you: Holdings): string | null {
  if (you.removed) return words.removed;
  if (state.locked && !you.host) return words.locked;
  return state.seats.length >= MAX_SEATS[state.kind] ? words.full : null;
}

/** Takes a seat, or says why that cannot be. */
export function JoinForm({ state, hint, focus, children }: JoinFormProps) {
  const room = useRoom();
  const draft = useContext(NameDraft);

  async function join(name: string) {
    if (draft) draft.current = '';
    const outcome = await room.send({
      type: 'join',
      name: name.trim().slice(0, LONGEST_SENT),
      nonce: randomKey(),
    });
    return outcome.ok ? null : wordRefusal(outcome);
  }

  const closed = whyClosed(state, room.view.you);
  if (closed) {
    return (
      <p class="aside">
        {closed} {children}
      </p>
    );
  }
  return (
    <div class="card join">
      <FieldForm
        label={words.yourName}
        action={words.join}
        input={INPUT}
        draft={draft}
        focus={focus}
        onSubmit={join}
      />
      {hint && (
        <p class="hint">
          {hint} {children}
        </p>
      )}
    </div>
  );
}
