import { randomKey } from '@beetle/client';
import { type Command, MAX_SEATS, type SeatId } from '@beetle/engine';
import { FieldForm } from '../../components/FieldForm.tsx';
import { useRoom } from '../../state/room.ts';
import { menu as words } from '../../words/menu.ts';
import { wordRefusal } from '../../words/refusals.ts';
import { type Page, useMenu } from './context.ts';
import { seatName } from './seat.tsx';

const INPUT = { autocomplete: 'off', autocapitalize: 'words' } as const;

/** A longer paste would end the connection, where this much is refused with the reason. */
const LONGEST_SENT = 1000;

interface NameFormProps {
  readonly label: string;
  readonly action: string;
  readonly commandFor: (name: string) => Command;
}

function NameForm({ commandFor, ...form }: NameFormProps) {
  const room = useRoom();
  const { back } = useMenu();
  async function submit(typed: string) {
    const outcome = await room.send(commandFor(typed.trim().slice(0, LONGEST_SENT)));
    if (!outcome.ok) return wordRefusal(outcome);
    back();
    return null;
  }
  return <FieldForm {...form} input={INPUT} onSubmit={submit} />;
}

export const renamePage = (seat: SeatId): Page => ({
  title: ({ state }) => words.renameTitle(seatName(state, seat)),
  allowed: ({ state, you }) => you.host || !state.locked,
  Body: () => (
    <NameForm
      label={words.newName}
      action={words.save}
      commandFor={(name) => ({ type: 'rename', seat, name })}
    />
  ),
});

export const addPlayerPage: Page = {
  title: () => words.addPlayer,
  allowed: ({ state, you }) =>
    state.seats.length < MAX_SEATS[state.kind] && (you.host || !state.locked),
  Body: () => (
    <>
      <NameForm
        label={words.theirName}
        action={words.add}
        commandFor={(name) => ({ type: 'join', name, nonce: randomKey() })}
      />
      <p class="hint">{words.addPlayerHint}</p>
    </>
  ),
};
