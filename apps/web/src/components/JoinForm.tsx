import { randomKey } from '@beetle/client';
import { MAX_SEATS, type RoomState } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useRoom } from '../state/room.ts';
import { wordRefusal } from '../words/refusals.ts';
import { room as words } from '../words/room.ts';
import { FieldForm } from './FieldForm.tsx';

const INPUT = { autocomplete: 'off', autocapitalize: 'words' } as const;

/** Far over any name's limit, yet small enough that a pasted page is refused, not cut off. */
const LONGEST_SENT = 1000;

interface JoinFormProps {
  readonly state: RoomState;
  readonly hint?: string;
  /** What else there is to do. It is offered even when every seat is taken. */
  readonly children?: ComponentChildren;
}

/** Takes a seat, if one is free. */
export function JoinForm({ state, hint, children }: JoinFormProps) {
  const room = useRoom();

  async function join(name: string) {
    const outcome = await room.send({
      type: 'join',
      name: name.trim().slice(0, LONGEST_SENT),
      nonce: randomKey(),
    });
    return outcome.ok ? null : wordRefusal(outcome);
  }

  if (state.seats.length >= MAX_SEATS[state.kind]) {
    return (
      <p class="aside">
        {words.full} {children}
      </p>
    );
  }
  return (
    <div class="card join">
      <FieldForm label={words.yourName} action={words.join} input={INPUT} onSubmit={join} />
      {hint && (
        <p class="hint">
          {hint} {children}
        </p>
      )}
    </div>
  );
}
